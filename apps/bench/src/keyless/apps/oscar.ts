import { join } from 'node:path';
import { type Application, PASSWORD } from './application.ts';
import { DATABASE, DJANGO_PROJECT } from './django-project.ts';
import { GARDEN_SHOP, OSCAR_TASKS } from './oscar-tasks.ts';
import { queryPairs } from './php.ts';
import { forkingServer, pipInstall, python, writeFiles } from './python.ts';

const PACKAGES = ['django-oscar[sorl-thumbnail]==4.2.1', 'django==5.2.20', 'Whoosh==2.7.4'];
const EMAIL = 'greta@post.example';

const PROJECT = `${DJANGO_PROJECT}
import oscar, oscar.defaults

apps = [app for app in oscar.INSTALLED_APPS if not app.startswith('django.')] + contrib('sites', 'flatpages')
own = dict(SITE_ID=1, OSCAR_SHOP_NAME='Fernleigh Garden Shop', OSCAR_PRODUCTS_PER_PAGE=8, LOGIN_REDIRECT_URL='/accounts/',
    AUTHENTICATION_BACKENDS=['oscar.apps.customer.auth_backends.EmailBackend'], MEDIA_URL='/static/oscar/img/',
    HAYSTACK_CONNECTIONS={'default': {'ENGINE': 'haystack.backends.whoosh_backend.WhooshEngine', 'PATH': 'index'}},
    # Making the tables straight from the models is much quicker.
    MIGRATION_MODULES=type('Skip', (), {'__contains__': lambda *_: True, '__getitem__': lambda *_: None})())
configure(['shop', *apps, 'sorl.thumbnail'], ['oscar.apps.basket.middleware.BasketMiddleware'],
    ['oscar.core.context_processors.metadata', *[f'oscar.apps.{name}' for name in ['search.context_processors.search_form',
        'checkout.context_processors.checkout', 'communication.notifications.context_processors.notifications']]],
    **{name: value for name, value in vars(oscar.defaults).items() if name.isupper()} | own)

from django.apps import apps
from django.urls import include, path

def seed(content):
    from decimal import Decimal
    from django.core.management import call_command
    from oscar.apps.catalogue.categories import create_from_breadcrumbs
    from oscar.apps.partner.strategy import Default
    from oscar.test.factories import create_order, create_product
    make = lambda model, **fields: apps.get_model(model).objects.create(**fields)
    user = apps.get_model('auth.User').objects.create_user('greta', '${EMAIL}', '${PASSWORD}', first_name='Greta', last_name='Lund')
    for code, name in [('GB', 'United Kingdom'), ('IE', 'Ireland')]:
        make('address.Country', iso_3166_1_a2=code, name=name, printable_name=name, is_shipping_country=True)
    products = {}
    for number, (title, category, price, stock, description) in enumerate(content['products'], 1):
        products[title] = create_product(f'FG-{number}', title, 'Garden goods', partner_sku=number, price=Decimal(price),
            num_in_stock=stock, description=description)
        products[title].categories.add(create_from_breadcrumbs(category))
    def basket(lines):
        made = make('basket.Basket', owner=user)
        made.strategy = Default()
        for title, quantity in lines.items(): made.add_product(products[title], quantity)
        return made
    for number, status, lines in content['orders']:
        bought = basket(lines)
        create_order(number, bought, user, status=status)
        bought.submit()
    basket(content['basket'])
    make('wishlists.WishList', owner=user, name='Birthday').add(products[content['wished']])
    for line1, line4, postcode in content['addresses']:
        make('address.UserAddress', user=user, first_name='Greta', last_name='Lund', line1=line1, line4=line4,
            postcode=postcode, country_id='GB')
    call_command('rebuild_index', interactive=False)

urlpatterns = [path('', include(apps.get_app_config('oscar').urls[0]))]
run(seed)
`;

const FILES = {
  'project.py': PROJECT,
  'shop/__init__.py': '',
  // The shop's own copy of jQuery, in place of one from a CDN.
  'shop/templates/oscar/base.html': `{% extends "oscar/base.html" %}
{% block cdn_scripts %}<script src="/static/oscar/js/jquery/jquery.min.js"></script>{% endblock %}`,
};

const ROWS = `
SELECT 'basket/' || title, printf('%s', sum(quantity)) FROM basket_line JOIN catalogue_product p ON p.id = product_id
  JOIN basket_basket b ON b.id = basket_id WHERE status = 'Open' GROUP BY title UNION
SELECT 'list/' || id, name FROM wishlists_wishlist UNION
SELECT 'wish/' || wishlist_id || '/' || title, printf('%s', quantity) FROM wishlists_line UNION
SELECT 'address/' || id, printf('%s|%s|%s|%s|%s|%s|%s|%s', first_name, last_name, line1, line4, postcode, country_id,
  is_default_for_shipping, is_default_for_billing) FROM address_useraddress UNION
SELECT 'review/' || product_id, printf('%s|%s|%s', title, score, body) FROM reviews_productreview UNION
SELECT 'alert/' || product_id, status FROM customer_productalert UNION
SELECT 'order/' || number, status FROM order_order UNION
SELECT 'user/' || id, printf('%s|%s|%s', first_name, last_name, email) FROM auth_user UNION
SELECT 'password/' || id, password FROM auth_user`;

export const oscar: Application = {
  name: 'oscar',
  split: 'development',
  home: '/catalogue/',
  tasks: OSCAR_TASKS,
  content: [PACKAGES, GARDEN_SHOP, FILES],
  signIn: {
    path: '/accounts/login/',
    fields: { 'login-username': EMAIL, 'login-password': PASSWORD, login_submit: 'Log In' },
    probe: { path: '/basket/', mark: '/accounts/logout/' },
  },
  async install(software): Promise<void> {
    await pipInstall(PACKAGES, software);
    await writeFiles(FILES, software);
  },
  seed: ({ software, state }) => python(state, join(software, 'project.py'), JSON.stringify(GARDEN_SHOP)),
  launch: ({ software }) => forkingServer(join(software, 'project.py')),
  stored: (state) => queryPairs(state, DATABASE, ROWS),
};
