import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram } from '../material.ts';
import { type Application, PASSWORD } from './application.ts';
import { queryPairs } from './php.ts';
import { python, pythonServer, SERVE } from './python.ts';
import { HELP_DESK, ROUNDUP_TASKS } from './roundup-tasks.ts';

const PACKAGE = 'roundup==2.6.0';

const TRACKER = `${SERVE}
import json, os, sys
from roundup import init, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher

def seed(content):
    init.install('tracker', os.path.join(sys.path[0], 'share/roundup/templates/classic'), settings={
        'rdbms_backend': 'sqlite', 'tracker_name': 'Help desk', 'tracker_web': 'http://127.0.0.1/',
        # Mail goes to a file, and signing in is not slowed on purpose.
        'mail_debug': 'mail.log', 'mail_host': '127.0.0.1', 'mail_domain': 'desk.example',
        'password_pbkdf2_default_rounds': 1000, 'indexer': 'native'})
    tracker = instance.open('tracker')
    tracker.init(password.Password('${PASSWORD}', config=tracker.config))
    db = tracker.open('admin')
    for name in content['keywords']: db.keyword.create(name=name)
    for user in content['users']: db.user.create(roles='User', **user)
    for issue in content['issues']:
        note = db.msg.create(content=issue.pop('note'), author='1')
        db.issue.create(messages=[note], **issue)
    db.commit()
    db.close()

def application_at(origin):
    application = RequestDispatcher('tracker')
    application.tracker.config.TRACKER_WEB = origin + '/'
    return application

seed(json.loads(sys.argv[1])) if sys.argv[1:] else serve(application_at)
`;

const names = (link: string, table: string, column: string): string =>
  `(SELECT group_concat(${column}) FROM (SELECT ${column} FROM issue_${link} JOIN ${table} t ON t.id = linkid
    WHERE nodeid = i.id ORDER BY t.id))`;

const ROWS = `
SELECT 'issue/' || i.id, printf('%s|%s|%s|%s|%s', _title, p._name, s._name, _username, ${names('keyword', '_keyword', '_name')})
  FROM _issue i LEFT JOIN _priority p ON p.id = _priority LEFT JOIN _status s ON s.id = _status
  LEFT JOIN _user u ON u.id = _assignedto WHERE NOT i.__retired__ UNION
SELECT 'notes/' || id, ifnull(${names('messages', '_msg', '_summary')}, '') FROM _issue i UNION
SELECT 'nosy/' || id, ifnull(${names('nosy', '_user', '_username')}, '') FROM _issue i UNION
SELECT 'superseder/' || nodeid, linkid FROM issue_superseder UNION
SELECT 'user/' || _username, printf('%s|%s|%s|%s|%s|%s', _realname, _address, _phone, _organisation, _timezone, _roles)
  FROM _user WHERE NOT __retired__ UNION
SELECT 'password/' || _username, _password FROM _user WHERE _password IS NOT NULL UNION
SELECT 'query/' || id, _name FROM _query WHERE NOT __retired__ UNION
SELECT 'keyword/' || id, _name FROM _keyword WHERE NOT __retired__`;

export const roundup: Application = {
  name: 'roundup',
  split: 'development',
  home: '/',
  tasks: ROUNDUP_TASKS,
  content: [PACKAGE, HELP_DESK, TRACKER],
  signIn: {
    path: '/',
    fields: { __login_name: 'admin', __login_password: PASSWORD },
    probe: { path: '/', mark: 'Your Details' },
  },
  async install(software): Promise<void> {
    await runProgram('python3', ['-m', 'pip', 'install', '--no-deps', '--target', '.', PACKAGE], software);
    await writeFile(join(software, 'tracker.py'), TRACKER);
  },
  seed: ({ software, state }) => python(state, join(software, 'tracker.py'), JSON.stringify(HELP_DESK)),
  launch: ({ software }) => pythonServer(join(software, 'tracker.py')),
  stored: (state) => queryPairs(state, 'tracker/db/db', ROWS),
};
