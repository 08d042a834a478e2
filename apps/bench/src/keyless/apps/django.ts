import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, PASSWORD } from './application.ts';
import { DATABASE, DJANGO_PROJECT } from './django-project.ts';
import { DJANGO_TASKS, LIBRARY } from './django-tasks.ts';
import { queryPairs } from './php.ts';
import { forkingServer, python, writeFiles } from './python.ts';

const PACKAGES = ['python3-django', 'python3-asgiref', 'python3-sqlparse', 'python3-tz', 'libjs-jquery'];
const ROOT = 'usr/lib/python3/dist-packages';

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

const PROJECT = `${DJANGO_PROJECT}
configure(contrib('admin') + ['library'])

from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.urls import path

def seed(script):
    User.objects.create_superuser('librarian', 'desk@library.example', '${PASSWORD}')
    User.objects.create_user('volunteer', 'help@library.example')
    connection.connection.executescript(script)

urlpatterns = [path('', admin.site.urls)]
run(seed)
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
    await writeFiles(FILES, join(software, ROOT));
  },
  seed: ({ software, state }) => python(state, join(software, ROOT, 'project.py'), JSON.stringify(LIBRARY)),
  launch: ({ software }) => forkingServer(join(software, ROOT, 'project.py')),
  stored: (state) => queryPairs(state, DATABASE, ROWS),
};
