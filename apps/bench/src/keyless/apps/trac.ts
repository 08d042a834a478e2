import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Application, PASSWORD } from './application.ts';
import { queryPairs } from './php.ts';
import { FORK, forkingServer, pipInstall, python, SERVE } from './python.ts';
import { PROJECT, TRAC_TASKS } from './trac-tasks.ts';

// Trac needs pkg_resources, which later setuptools lack. The plugin gives it a sign-in form.
const PACKAGES = ['Trac==1.6', 'TracAccountManager==0.6.0', 'setuptools==75.8.0'];

const SITE = `${SERVE}${FORK}
import json, os, sys
from trac.env import Environment
from trac.web.main import dispatch_request

home = lambda: os.path.abspath('project')

def seed(content):
    from acct_mgr.api import AccountManager
    from trac.perm import PermissionSystem
    from trac.ticket.model import Component, Milestone, Ticket
    from trac.util.datefmt import parse_date, utc
    from trac.wiki.model import WikiPage
    plugins = ['api.*', 'db.sessionstore', 'pwhash.htdigesthashmethod', 'web_ui.loginmodule']
    env = Environment(home(), create=True, options=[
        ('project', 'name', 'Lantern'), ('trac', 'default_timezone', 'UTC'), ('header_logo', 'src', 'common/trac_banner.png'),
        ('components', 'trac.web.auth.loginmodule', 'disabled'), ('components', 'trac.versioncontrol.*', 'disabled'),
        ('account-manager', 'password_store', 'SessionStore'), ('account-manager', 'hash_method', 'HtDigestHashMethod'),
        ('account-manager', 'reset_password', 'false'),
        *[('components', 'acct_mgr.' + name, 'enabled') for name in plugins]])
    env.upgrade()
    AccountManager(env).set_password('ravi', '${PASSWORD}')
    PermissionSystem(env).grant_permission('ravi', 'TRAC_ADMIN')
    for table in ['component', 'milestone']: env.db_transaction('DELETE FROM ' + table)
    for name in content['components']:
        component = Component(env)
        component.name = name
        component.insert()
    for name, due in content['milestones']:
        milestone = Milestone(env)
        milestone.name, milestone.due = name, parse_date(due, utc)
        milestone.insert()
    for fields in content['tickets']:
        ticket = Ticket(env)
        ticket.populate({'reporter': 'mina', 'status': 'new', **fields})
        ticket.insert()
    for name, text in content['pages'].items():
        page = WikiPage(env, name)
        page.text = text
        page.save('mina', '')

def application(environ, respond):
    return dispatch_request({**environ, 'trac.env_path': home()}, respond)

def load_ahead():
    import contextlib, pkg_resources
    for plugin in pkg_resources.iter_entry_points('trac.plugins'):
        # Some need a package that is not installed.
        with contextlib.suppress(ImportError, pkg_resources.ResolutionError): plugin.load()

if sys.argv[1:]: seed(json.loads(sys.argv[1]))
else:
    fork_for_each_state(load_ahead)
    serve(lambda origin: application)
`;

const ROWS = `
SELECT 'ticket/' || id, printf('%s|%s|%s|%s|%s|%s', summary, type, priority, component, milestone, description) FROM ticket UNION
SELECT 'state/' || id, printf('%s|%s|%s', status, resolution, owner) FROM ticket UNION
SELECT 'extras/' || id, printf('%s|%s|%s', keywords, cc, version) FROM ticket UNION
SELECT 'comments/' || ticket, group_concat(newvalue) FROM ticket_change WHERE field = 'comment' AND newvalue != '' GROUP BY 1 UNION
SELECT 'page/' || name, text FROM wiki w WHERE version = (SELECT max(version) FROM wiki WHERE name = w.name) UNION
SELECT 'component/' || name, printf('%s', owner) FROM component UNION
SELECT 'milestone/' || name, printf('%s|%s', date(nullif(due, 0) / 1000000, 'unixepoch'), completed > 0) FROM milestone UNION
SELECT 'version/' || name, '' FROM version UNION
SELECT 'choice/' || type || '/' || name, value FROM enum UNION
SELECT 'report/' || id, title FROM report UNION
SELECT 'grant/' || username || '/' || action, '' FROM permission UNION
SELECT 'preference/' || name, value FROM session_attribute
  WHERE authenticated AND name IN ('name', 'email', 'tz', 'password', 'accesskeys', 'ui.hide_help', 'ui.use_symbols')`;

export const trac: Application = {
  name: 'trac',
  split: 'development',
  home: '/',
  tasks: TRAC_TASKS,
  content: [PACKAGES, PROJECT, SITE],
  signIn: {
    path: '/login',
    fields: { username: 'ravi', password: PASSWORD },
    probe: { path: '/wiki', mark: 'logged in as' },
  },
  async install(software): Promise<void> {
    await pipInstall(PACKAGES, software);
    await writeFile(join(software, 'lantern.py'), SITE);
  },
  seed: ({ software, state }) => python(state, join(software, 'lantern.py'), JSON.stringify(PROJECT)),
  launch: ({ software }) => forkingServer(join(software, 'lantern.py')),
  stored: (state) => queryPairs(state, 'project/db/trac.db', ROWS),
};
