import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, type Folders, PASSWORD } from './application.ts';
import { MEDIAWIKI_PAGES, MEDIAWIKI_TASKS } from './mediawiki-tasks.ts';
import { php, phpServer, queryPairs, STATE } from './php.ts';

const ROOT = 'usr/share/mediawiki';
const ACCOUNT = 'Curator';

const SETTINGS = `<?php
$wgSitename = 'Harbour Wiki';
$wgServer = 'http://' . ($_SERVER['HTTP_HOST'] ?? '127.0.0.1');
$wgScriptPath = '';
$wgDBtype = 'sqlite';
$wgDBname = 'wiki';
$wgSQLiteDataDir = ${STATE};
$wgCacheDirectory = __DIR__ . '/cache';
$wgUploadDirectory = ${STATE} . '/images';
$wgSecretKey = 'a throwaway wiki on loopback';
$wgPingback = false;
$wgEnableEmail = false;
$wgJobRunRate = 0;
wfLoadSkin('Vector');
$wgDefaultSkin = 'vector';
`;

/** Saving the preferences form also stores some of its defaults, so only the options that tasks name are read. */
const STORED = `
  SELECT 'page/' || page_namespace || '/' || page_title, old_text FROM page
    JOIN slots ON slot_revision_id = page_latest JOIN content ON content_id = slot_content_id
    JOIN text ON content_address = 'tt:' || old_id
  UNION SELECT 'user/' || user_name, user_real_name FROM user
  UNION SELECT 'option/' || up_property, CAST(up_value AS TEXT) FROM user_properties
    WHERE up_property IN ('nickname', 'gender', 'minordefault', 'hideminor', 'date')
  UNION SELECT 'protected/' || page_title, pr_level FROM page_restrictions JOIN page ON page_id = pr_page
    WHERE pr_type = 'edit'
  UNION SELECT 'watched/' || wl_title, 'yes' FROM watchlist WHERE wl_title IN ('Tide_mill', 'Salt_marsh')`;

async function seed({ software, state }: Folders): Promise<void> {
  const script = (name: string, ...args: string[]): Promise<string> =>
    php(state, join(software, ROOT, 'maintenance', name), ...args);
  const settings = join(software, ROOT, 'LocalSettings.php');
  // The installer refuses to run beside a settings file.
  await rm(settings, { force: true });
  const database = ['--dbtype=sqlite', '--dbname=wiki', `--dbpath=${state}`, `--confpath=${state}`];
  await script('install.php', ...database, '--server=http://127.0.0.1', `--pass=${PASSWORD}`, 'Harbour Wiki', ACCOUNT);
  await writeFile(settings, SETTINGS);
  await mkdir(join(state, 'import'));
  const files = Object.entries(MEDIAWIKI_PAGES).map(async ([title, text]) => {
    await writeFile(join(state, 'import', title), text);
    return join('import', title);
  });
  await script('importTextFiles.php', '--overwrite', '--rc', `--user=${ACCOUNT}`, ...(await Promise.all(files)));
  await script('rebuildall.php');
  await script('runJobs.php');
}

export const mediawiki: Application = {
  name: 'mediawiki',
  split: 'development',
  home: '/index.php?title=Main_Page',
  tasks: MEDIAWIKI_TASKS,
  content: [MEDIAWIKI_PAGES, SETTINGS],
  signIn: {
    path: '/index.php?title=Special:UserLogin',
    fields: { wpName: ACCOUNT, wpPassword: PASSWORD },
    probe: { path: '/api.php?action=query&meta=userinfo&format=json', mark: `"name":"${ACCOUNT}"` },
  },
  async install(software): Promise<void> {
    await unpackDebian(['mediawiki', 'mediawiki-classes'], software);
    // These link to the folders of an installed copy.
    for (const link of ['extensions', 'config', 'images', 'LocalSettings.php']) await rm(join(software, ROOT, link));
    await mkdir(join(software, ROOT, 'extensions'));
  },
  seed,
  // The compiled code is kept for the next task's server.
  launch: ({ software, state }) => phpServer(join(software, ROOT), state, '-d', `opcache.file_cache="${software}"`),
  stored: (state) => queryPairs(state, 'wiki.sqlite', STORED),
};
