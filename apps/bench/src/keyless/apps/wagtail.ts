import { join } from 'node:path';
import { type Application, PASSWORD } from './application.ts';
import { DATABASE, DJANGO_PROJECT } from './django-project.ts';
import { queryPairs } from './php.ts';
import { forkingServer, pipInstall, python, writeFiles } from './python.ts';
import { ARTS_CENTRE, WAGTAIL_TASKS } from './wagtail-tasks.ts';

const PACKAGES = ['wagtail==8.1.1', 'django==5.2.20'];

const MODELS = `
from django.db import models as m
from wagtail.contrib.settings.models import BaseGenericSetting, register_setting
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet

class Article(Page):
    template = 'page.html'
    body = RichTextField(blank=True)
    content_panels = Page.content_panels + ['body']

class Event(Page):
    template = 'page.html'
    date = m.DateField(null=True, blank=True)
    venue = m.CharField(max_length=20, blank=True, choices=[(v, v) for v in ['Main hall', 'Studio', 'Courtyard']])
    price = m.PositiveIntegerField('ticket price', default=0)
    sold_out = m.BooleanField(default=False)
    content_panels = Page.content_panels + ['date', 'venue', 'price', 'sold_out']

@register_snippet
class Sponsor(m.Model):
    name = m.CharField(max_length=80)
    level = m.CharField(max_length=10, default='Bronze', choices=[(v, v) for v in ['Bronze', 'Silver', 'Gold']])
    contact = m.CharField('contact person', max_length=80, blank=True)
    def __str__(self): return self.name

@register_setting
class BoxOffice(BaseGenericSetting):
    phone = m.CharField(max_length=20, default='555-0110')
    class Meta: verbose_name = 'Box office'
`;

const PROJECT = `${DJANGO_PROJECT}
parts = 'contrib.redirects contrib.settings sites users snippets documents images search admin'.split()
configure(['centre', *['wagtail.' + part for part in parts], 'wagtail', 'modelcluster', 'taggit'],
    WAGTAIL_SITE_NAME='Millbrook Arts', WAGTAILADMIN_BASE_URL='http://127.0.0.1', TIME_ZONE='UTC',
    WAGTAIL_ENABLE_UPDATE_CHECK=False, WAGTAIL_GRAVATAR_PROVIDER_URL=None,
    # Drafts that save themselves would make the stored state depend on timing.
    WAGTAIL_AUTOSAVE_INTERVAL=0)

from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.urls import include, path
from centre.models import Article, BoxOffice, Event, Page, Sponsor

def publish(parent, page, live=True):
    page.live = False
    revision = parent.add_child(instance=page).save_revision()
    if live: revision.publish()
    return Page.objects.get(id=page.id)

def seed(content):
    User.objects.create_superuser('elin', 'elin@arts.example', '${PASSWORD}', first_name='Elin', last_name='Berg')
    User.objects.create_user('tomas', 'tomas@arts.example', first_name='Tomas', last_name='Reyes').groups.add(
        Group.objects.get(name='Editors'))
    Page.objects.filter(depth=2).update(title='Home', draft_title='Home')
    for title, text in content['articles']:
        last = publish(Page.objects.get(depth=2), Article(title=title, body=f'<p data-block-key="first">{text}</p>'))
    for title, date, venue, price, live in content['events']:
        publish(last, Event(title=title, date=date, venue=venue, price=price), live)
    for name, level, contact in content['sponsors']: Sponsor.objects.create(name=name, level=level, contact=contact)
    BoxOffice.load()

urlpatterns = [path('admin/', include('wagtail.admin.urls')), path('', include('wagtail.urls'))]
if sys.argv[1:]: call_command('makemigrations', 'centre')
run(seed)
`;

const FILES = {
  'project.py': PROJECT,
  'centre/__init__.py': '',
  'centre/migrations/__init__.py': '',
  'centre/models.py': MODELS,
  'centre/templates/page.html': '<title>{{ page.title }}</title><h1>{{ page.title }}</h1>{{ page.body|safe }}',
  'centre/templates/wagtailcore/page.html': '{% include "page.html" %}',
};

const ROWS = `
SELECT 'page/' || p.id, printf('%s|%s|%s|%s|%s', up.id, p.draft_title,
  iif(p.live, iif(p.has_unpublished_changes, 'live with a draft', 'live'), 'draft'), p.show_in_menus, p.locked)
  FROM wagtailcore_page p JOIN wagtailcore_page up ON up.path = substr(p.path, 1, length(p.path) - 4) UNION
SELECT 'article/' || page_ptr_id, body FROM centre_article UNION
SELECT 'event/' || page_ptr_id, printf('%s|%s|%s|%s', date, venue, price, sold_out) FROM centre_event UNION
SELECT 'sponsor/' || id, printf('%s|%s|%s', name, level, contact) FROM centre_sponsor UNION
SELECT 'redirect/' || old_path, redirect_link FROM wagtailredirects_redirect UNION
SELECT 'user/' || username, printf('%s|%s|%s|%s|%s', first_name, last_name, email, is_active, is_superuser) FROM auth_user UNION
SELECT 'password/' || username, password FROM auth_user UNION
SELECT 'group/' || id, name FROM auth_group UNION
SELECT 'member/' || user_id || '/' || group_id, '' FROM auth_user_groups UNION
SELECT 'collection/' || id, name FROM wagtailcore_collection UNION
SELECT 'theme', theme FROM wagtailusers_userprofile WHERE theme != 'system' UNION
SELECT 'phone', phone FROM centre_boxoffice`;

export const wagtail: Application = {
  name: 'wagtail',
  split: 'development',
  home: '/admin/',
  tasks: WAGTAIL_TASKS,
  content: [PACKAGES, ARTS_CENTRE, FILES],
  signIn: {
    path: '/admin/login/',
    fields: { username: 'elin', password: PASSWORD },
    probe: { path: '/admin/', mark: '/admin/logout/' },
  },
  async install(software): Promise<void> {
    await pipInstall(PACKAGES, software);
    await writeFiles(FILES, software);
  },
  seed: ({ software, state }) => python(state, join(software, 'project.py'), JSON.stringify(ARTS_CENTRE)),
  launch: ({ software }) => forkingServer(join(software, 'project.py')),
  stored: (state) => queryPairs(state, DATABASE, ROWS),
};
