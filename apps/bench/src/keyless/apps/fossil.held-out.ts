import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, PASSWORD } from './application.ts';
import { FOSSIL_TASKS, PROJECT } from './fossil-tasks.held-out.ts';
import { queryPairs } from './php.ts';
import { python, pythonServer } from './python.ts';

const SCRIPT = `
import glob, json, os, socket, socketserver, subprocess, sys
ENVIRONMENT = {'FOSSIL_HOME': os.getcwd(), 'USER': 'keeper',
               'LD_LIBRARY_PATH': os.path.dirname(glob.glob(sys.path[0] + '/lib/*/libfuse.so.2')[0])}

def fossil(*args, **streams):
    subprocess.run([sys.path[0] + '/usr/bin/fossil', *args], env=ENVIRONMENT, check=True, **streams)

def seed(content):
    def run(*args, text=''): fossil(*args, '-R', 'site.fossil', input=text.encode())
    fossil('init', 'site.fossil')
    run('user', 'password', 'keeper', '${PASSWORD}')
    run('user', 'capabilities', 'nobody', 'ghjorz')
    for name, contact in content['users'].items():
        run('user', 'new', name, contact, os.urandom(8).hex())
        run('user', 'capabilities', name, 'u')
    for name, text in content['pages'].items(): run('wiki', 'create', name, '-M', 'markdown', text=text)
    for ticket in content['tickets']: run('ticket', 'add', *[part for field in ticket.items() for part in field])
    # No background process may outlive a request.
    for name, value in {**content['settings'], 'backoffice-disable': 1}.items():
        run('sql', f"REPLACE INTO config (name, value, mtime) VALUES ('{name}', '{value}', now())")

# Fossil's own server cannot take a free port, so each request goes to its inetd mode.
class Request(socketserver.BaseRequestHandler):
    def handle(self):
        if self.request.recv(1, socket.MSG_PEEK):
            fossil('http', 'site.fossil', '--nojail', stdin=self.request, stdout=self.request)

class Server(socketserver.ThreadingTCPServer):
    request_queue_size = 64

if sys.argv[1:]:
    seed(json.loads(sys.argv[1]))
else:
    server = Server(('127.0.0.1', 0), Request)
    print(f'http://127.0.0.1:{server.server_address[1]}', flush=True)
    server.serve_forever()
`;

// Fossil rebuilds a ticket's row at each edit, so the title is its key. A wiki page is its number of versions.
// The settings left out are those that Fossil writes unasked.
const ROWS = `
SELECT 'ticket/' || title, group_concat(printf('%s|%s|%s|%s|%s', type, status, severity, priority, resolution))
  FROM ticket GROUP BY title UNION
SELECT 'remarks/' || title, group_concat(trim(icomment), '|') FROM ticket JOIN ticketchng USING (tkt_id)
  WHERE icomment != '' GROUP BY title UNION
SELECT 'page/' || substr(tagname, 6), count(*) FROM tag JOIN tagxref USING (tagid) WHERE tagname GLOB 'wiki-*' GROUP BY 1 UNION
SELECT 'user/' || login, printf('%s|%s', info, cap) FROM user UNION
SELECT 'password/' || login, pw FROM user UNION
SELECT 'report/' || rn, title FROM reportfmt UNION
SELECT 'setting/' || name, value FROM config
  WHERE name NOT GLOB 'baseurl:*' AND name NOT IN ('captcha-secret', 'cfgcnt', 'mainmenu')`;

export const fossil: Application = {
  name: 'fossil',
  split: 'held-out',
  home: '/home',
  tasks: FOSSIL_TASKS,
  content: [PROJECT, SCRIPT],
  signIn: {
    path: '/login',
    fields: { u: 'keeper', p: PASSWORD },
    probe: { path: '/login', mark: 'logged in as <b>keeper' },
  },
  async install(software): Promise<void> {
    await unpackDebian(['fossil', 'libfuse2'], software);
    await writeFile(join(software, 'project.py'), SCRIPT);
  },
  seed: ({ software, state }) => python(state, join(software, 'project.py'), JSON.stringify(PROJECT)),
  launch: ({ software }) => pythonServer(join(software, 'project.py')),
  stored: (state) => queryPairs(state, 'site.fossil', ROWS),
};
