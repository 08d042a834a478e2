import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, PASSWORD } from './application.ts';
import { DJANGO_TASKS, LIBRARY } from './django-tasks.ts';
import { queryPairs } from './php.ts';
import { python, pythonServer, SERVE } from './python.ts';

const PACKAGES = ['python3-django', 'python3-asgiref', 'python3-sqlparse', 'python3-tz', 'libjs-jquery'];
const ROOT = 'usr/lib/python3/dist-packages';
const DATABASE = 'library.db';

const MODELS = `
from django.db import models as m

class Named(m.Model):
    class Meta: abstract = True
    def __str__(self): return self.name

class Author(Named):
    name = m.CharField(max_length=80)
    country = m.CharField(max_length=40, blank=True)

class Book(m.Model):
    title = m.CharField(max_length=80)
    author = m.ForeignKey(Author, m.CASCADE)
    genre = m.CharField(max_length=20, choices=[(g, g) for g in ['Crime', 'History', 'Poetry', 'Travel']])
    copies = m.PositiveIntegerField(default=1)
    shelf = m.CharField(max_length=8, blank=True)
    lendable = m.BooleanField('available for loan', default=True)
    def __str__(self): return self.title

class Member(Named):
    name = m.CharField('full name', max_length=80)
    email = m.EmailField('email address')
    phone = m.CharField(max_length=20, blank=True)
    plan = m.CharField(max_length=20, default='Standard', choices=[(p, p) for p in ['Standard', 'Student', 'Family']])
    expires = m.DateField('expiry date', null=True, blank=True)
    newsletter = m.BooleanField('receives newsletter', default=False)
`;

const ADMIN = `
from django.contrib import admin
from .models import Author, Book, Member

admin.site.register(Author, list_display=['name', 'country'], ordering=['name'])
admin.site.register(Book, list_display=['title', 'author', 'genre', 'copies'], list_filter=['genre'],
    search_fields=['title', 'author__name'], ordering=['title'], list_per_page=8)
admin.site.register(Member, list_display=['name', 'email', 'plan'], search_fields=['name', 'email'],
    ordering=['name'], radio_fields={'plan': admin.HORIZONTAL})
`;

const PROJECT = `${SERVE}
import sys, django
from django.conf import settings

contrib = lambda *names: ['django.contrib.' + name for name in names]
settings.configure(
    SECRET_KEY='throwaway', ALLOWED_HOSTS=['127.0.0.1'], ROOT_URLCONF='__main__', STATIC_URL='/static/',
    DEFAULT_AUTO_FIELD='django.db.models.AutoField',
    # The default hasher is slow on purpose, and most tasks sign in.
    PASSWORD_HASHERS=contrib('auth.hashers.MD5PasswordHasher'),
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': '${DATABASE}'}},
    INSTALLED_APPS=contrib('admin', 'auth', 'contenttypes', 'sessions', 'messages', 'staticfiles') + ['library'],
    MIDDLEWARE=['django.middleware.csrf.CsrfViewMiddleware'] + contrib('sessions.middleware.SessionMiddleware',
        'auth.middleware.AuthenticationMiddleware', 'messages.middleware.MessageMiddleware'),
    TEMPLATES=[{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {
        'context_processors': ['django.template.context_processors.request'] +
            contrib('auth.context_processors.auth', 'messages.context_processors.messages')}}])
django.setup()

from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core import management, wsgi as entry
from django.db import connection
from django.urls import path

urlpatterns = [path('', admin.site.urls)]
if sys.argv[1:]:
    management.call_command('migrate', run_syncdb=True)
    User.objects.create_superuser('librarian', 'desk@library.example', '${PASSWORD}')
    User.objects.create_user('volunteer', 'help@library.example')
    connection.connection.executescript(sys.argv[1])
else:
    serve(lambda origin: StaticFilesHandler(entry.get_wsgi_application()))
`;

const FILES = {
  'project.py': PROJECT,
  'library/__init__.py': '',
  'library/models.py': MODELS,
  'library/admin.py': ADMIN,
};

const ROWS = `
SELECT 'author/' || id, printf('%s|%s', name, country) FROM library_author UNION
SELECT 'book/' || id, printf('%s|%s|%s|%s|%s|%s', title, author_id, genre, copies, shelf, lendable) FROM library_book UNION
SELECT 'member/' || id, printf('%s|%s|%s|%s|%s|%s', name, email, phone, plan, expires, newsletter) FROM library_member UNION
SELECT 'user/' || username, printf('%s|%s|%s|%s|%s|%s', first_name, last_name, email, is_active, is_staff, is_superuser)
  FROM auth_user UNION
SELECT 'password/' || username, password FROM auth_user UNION
SELECT 'group/' || id, name FROM auth_group UNION
SELECT 'grants', (SELECT count(*) FROM auth_group_permissions) || '|' || count(*) FROM auth_user_user_permissions`;

export const django: Application = {
  name: 'django-admin',
  split: 'development',
  home: '/',
  tasks: DJANGO_TASKS,
  content: [LIBRARY, FILES],
  signIn: {
    path: '/login/?next=/',
    fields: { username: 'librarian', password: PASSWORD },
    probe: { path: '/', mark: 'href="/logout/"' },
  },
  async install(software): Promise<void> {
    await unpackDebian(PACKAGES, software);
    await mkdir(join(software, ROOT, 'library'));
    for (const [name, text] of Object.entries(FILES)) await writeFile(join(software, ROOT, name), text);
  },
  seed: ({ software, state }) => python(state, join(software, ROOT, 'project.py'), LIBRARY),
  launch: ({ software }) => pythonServer(join(software, ROOT, 'project.py')),
  stored: (state) => queryPairs(state, DATABASE, ROWS),
};
