import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, type Folders, PASSWORD, type Stored } from './application.ts';
import { DOKUWIKI_PAGES, DOKUWIKI_TASKS, DOKUWIKI_USERS } from './dokuwiki-tasks.held-out.ts';
import { php, phpServer, STATE } from './php.ts';

const ROOT = 'usr/share/dokuwiki';
const PACKAGES = [
  'dokuwiki',
  'libjs-jquery',
  'libjs-jquery-cookie',
  'libjs-jquery-ui',
  'libphp-simplepie',
  'php-geshi',
  'php-phpseclib',
  'php-random-compat',
];

/** The files in which Debian has written the paths of an installed copy. */
const WITH_SYSTEM_PATHS = [
  'lib/exe/jquery.php',
  'lib/exe/js.php',
  'vendor/composer/autoload_static.php',
  'inc/parserutils.php',
  'inc/load.php',
];

const PRELOAD = `<?php
if (!defined('UNPACKED')) {
  define('UNPACKED', dirname(__DIR__, 4));
  define('DOKU_CONF', ${STATE} . '/conf/');
  set_include_path(UNPACKED . '/usr/share/php');
}
`;

const SETTINGS = `<?php
$conf['title'] = 'Observatory handbook';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['passcrypt'] = 'sha1';
$conf['autopasswd'] = 0;
`;

const FIXED_SETTINGS = `<?php
$conf['savedir'] = ${STATE} . '/data';
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
`;

async function install(software: string): Promise<void> {
  await unpackDebian(PACKAGES, software);
  const root = join(software, ROOT);
  for (const folder of ['lib/tpl', 'lib/plugins']) {
    await rm(join(root, folder));
    await rename(join(software, 'var/lib/dokuwiki', folder), join(root, folder));
  }
  // These two call dokuwiki.org.
  for (const plugin of ['extension', 'popularity']) await rm(join(root, 'lib/plugins', plugin), { recursive: true });
  for (const file of WITH_SYSTEM_PATHS.map((path) => join(root, path))) {
    await writeFile(file, (await readFile(file, 'utf8')).replaceAll("'/usr/share/", "UNPACKED . '/usr/share/"));
  }
  await writeFile(join(root, 'inc/preload.php'), PRELOAD);
}

async function seed({ software, state }: Folders): Promise<void> {
  await cp(join(software, 'etc/dokuwiki'), join(state, 'conf'), { recursive: true });
  await cp(join(software, 'var/lib/dokuwiki/data'), join(state, 'data'), { recursive: true });
  const hash = await php(state, '-r', 'echo sha1($argv[1]);', PASSWORD);
  const files = {
    'conf/local.php': SETTINGS,
    'conf/local.protected.php': FIXED_SETTINGS,
    'conf/acl.auth.php': '*\t@ALL\t8\n',
    'conf/users.auth.php': DOKUWIKI_USERS.map((user) => `${user.replace(':', `:${hash}:`)}\n`).join(''),
    ...Object.fromEntries(Object.entries(DOKUWIKI_PAGES).map(([id, text]) => [`data/pages/${id}.txt`, text])),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = join(state, name);
    await mkdir(dirname(file), { recursive: true });
    // Some are links to the files of an installed copy.
    await rm(file, { force: true });
    await writeFile(file, text);
  }
  await php(state, join(software, ROOT, 'bin/indexer.php'));
}

async function stored(state: string): Promise<Stored> {
  const read = (path: string): Promise<string> => readFile(join(state, path), 'utf8');
  const found: Stored = {};
  for (const file of await readdir(join(state, 'data/pages'), { recursive: true })) {
    if (file.endsWith('.txt')) found[`page/${file.slice(0, -4)}`] = (await read(`data/pages/${file}`)).trim();
  }
  for (const [, login, rest = ''] of (await read('conf/users.auth.php')).matchAll(/^(\w+):[^:]*:(.*)$/gm)) {
    found[`user/${login}`] = rest;
  }
  for (const [, key, value = ''] of (await read('conf/local.php')).matchAll(/^\$conf\['(\w+)'\] = '?(.*?)'?;$/gm)) {
    found[`setting/${key}`] = value;
  }
  return found;
}

export const dokuwiki: Application = {
  name: 'dokuwiki',
  split: 'held-out',
  home: '/doku.php?id=start',
  tasks: DOKUWIKI_TASKS,
  content: [DOKUWIKI_PAGES, DOKUWIKI_USERS, PRELOAD, SETTINGS, FIXED_SETTINGS],
  signIn: {
    path: '/doku.php?id=start&do=login',
    fields: { u: 'warden', p: PASSWORD },
    probe: { path: '/doku.php?id=start', mark: '<bdi>warden</bdi>' },
  },
  install,
  seed,
  launch: ({ software, state }) => phpServer(join(software, ROOT), state),
  stored,
};
