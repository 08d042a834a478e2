import { FORK, SERVE } from './python.ts';

export const DATABASE = 'site.db';

/**
 * Python that defines `configure`, which adds an application's own settings to the usual ones, and `run`, which
 * seeds when the script has an argument and serves otherwise. The script itself holds `urlpatterns`.
 */
export const DJANGO_PROJECT = `${SERVE}${FORK}
import json, sys, django
from django.conf import settings

contrib = lambda *names: ['django.contrib.' + name for name in names]

def configure(apps, middleware=[], context=[], **others):
    settings.configure(**dict(
        SECRET_KEY='throwaway', ALLOWED_HOSTS=['127.0.0.1'], ROOT_URLCONF='__main__', STATIC_URL='/static/',
        DEFAULT_AUTO_FIELD='django.db.models.AutoField', EMAIL_BACKEND='django.core.mail.backends.dummy.EmailBackend',
        # The default hasher is slow on purpose, and most tasks sign in.
        PASSWORD_HASHERS=contrib('auth.hashers.MD5PasswordHasher'),
        DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': '${DATABASE}'}},
        INSTALLED_APPS=apps + contrib('auth', 'contenttypes', 'sessions', 'messages', 'staticfiles'),
        MIDDLEWARE=['django.middleware.csrf.CsrfViewMiddleware'] + contrib('sessions.middleware.SessionMiddleware',
            'auth.middleware.AuthenticationMiddleware', 'messages.middleware.MessageMiddleware') + middleware,
        TEMPLATES=[{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {
            'context_processors': ['django.template.context_processors.request'] + context +
                contrib('auth.context_processors.auth', 'messages.context_processors.messages')}}]) | others)
    django.setup()

def load_ahead():
    import contextlib, pathlib
    from django import template, urls
    urls.get_resolver().reverse_dict
    engine = template.engines['django']
    for folder in engine.template_dirs:
        for file in pathlib.Path(folder).rglob('*.html'):
            # Some need an application that is not installed.
            with contextlib.suppress(template.TemplateSyntaxError): engine.get_template(str(file.relative_to(folder)))

def run(seed):
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core import management, wsgi as entry
    if sys.argv[1:]:
        management.call_command('migrate', run_syncdb=True)
        seed(json.loads(sys.argv[1]))
    else:
        application = StaticFilesHandler(entry.get_wsgi_application())
        fork_for_each_state(load_ahead)
        serve(lambda origin: application)
`;
