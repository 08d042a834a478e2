import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { type Application, PASSWORD } from './application.ts';
import { php, phpServer, STATE } from './php.ts';
import { BOOKMARKS, SHAARLI_TASKS } from './shaarli-tasks.ts';

const LIBRARIES = `arthurhoaro-web-thumbnailer gettext-languages klogger malkusch-lock netscape-bookmark-parser
  nikic-fast-route oscarotero-gettext parsedown parsedown-extra pimple psr-container psr-http-message psr-log
  pubsubhubbub-publisher slim text-template`;
const PACKAGES = ['shaarli', 'fonts-fork-awesome', ...LIBRARIES.split(/\s+/).map((name) => `php-${name}`)];
const ROOT = 'usr/share/shaarli';

const AUTOLOADER = ["'/usr/share/shaarli/autoload.php'", "__DIR__ . '/prelude.php'"] as const;

const PATCHES: Record<string, readonly [from: string | RegExp, to: string]> = {
  // Debian's build names its system folders.
  'index.php': AUTOLOADER,
  'init.php': AUTOLOADER,
  'application/config/ConfigManager.php': [/'\/var\/\w+\/shaarli/g, "\\STATE . '"],
  // No address counts as one to fetch, so a new bookmark's title is not looked up.
  'application/http/HttpUtils.php': ['!$urlObj->isHttp()', 'true'],
};

const PRELUDE = `<?php
define('STATE', ${STATE});
set_include_path('.:' . __DIR__ . '/../php');
require_once __DIR__ . '/autoload.php';
`;

const SETTINGS = {
  general: { title: 'Our links', timezone: 'Europe/London', header_link: '/', retrieve_description: false },
  privacy: { default_private_links: false, hide_public_links: false },
  updates: { check_updates: false },
  thumbnails: { mode: 'none' },
  api: { enabled: false },
};

const TOOL = `<?php
require 'shaarli/prelude.php';
foreach (['Utils', 'bookmark/LinkUtils', 'http/UrlUtils'] as $file) require_once "shaarli/application/$file.php";
use Shaarli\\Bookmark\\{Bookmark, BookmarkArray, BookmarkIO};

if ($argc > 1) {
  foreach (['data', 'tmp', 'cache', 'pagecache'] as $folder) mkdir($folder);
  $settings = json_decode('${JSON.stringify(SETTINGS)}', true);
  $settings['credentials'] = ['login' => 'noor', 'salt' => 'salt', 'hash' => sha1('${PASSWORD}noorsalt')];
  file_put_contents('data/config.json.php', '<?php /*' . json_encode($settings) . '*/ ?>');
  // Every migration counts as done.
  $migrations = array_merge(...array_map('get_class_methods', ['Shaarli\\Updater\\Updater', 'Shaarli\\Legacy\\LegacyUpdater']));
  file_put_contents('data/updates.txt', implode(';', $migrations));
}
$conf = new Shaarli\\Config\\ConfigManager();
$store = new BookmarkIO($conf);
if ($argc > 1) {
  $links = new BookmarkArray();
  foreach (json_decode($argv[1]) as $id => [$title, $url, $description, $tags, $private]) {
    $link = (new Bookmark())->setCreated(new DateTime("2024-03-01 +$id days"))->setId($id)->setTitle($title)
      ->setUrl($url)->setDescription($description)->setTagsString($tags)->setPrivate($private);
    $link->validate();
    $links[$id] = $link;
  }
  $links->reorder();
  $store->write($links);
}
foreach ($store->read() as $link) {
  $tags = $link->getTags();
  sort($tags);
  $marks = ($link->isPrivate() ? 'private' : 'public') . ($link->isSticky() ? ',pinned' : '');
  $fields = [$link->getTitle(), $link->isNote() ? '' : $link->getUrl(), $link->getDescription(), implode(' ', $tags), $marks];
  $stored['link/' . $link->getId()] = implode('|', $fields);
}
foreach (['general.title', 'general.timezone', 'general.header_link', 'general.retrieve_description', 'formatter',
  'general.tags_separator', 'privacy.default_private_links', 'privacy.hide_public_links', 'updates.check_updates',
  'security.session_protection_disabled', 'feed.rss_permalinks', 'api.enabled', 'resource.theme', 'thumbnails.mode',
  'translation.language', 'credentials.hash'] as $key) $stored[$key] = (string) $conf->get($key);
$stored['plugins'] = implode(',', $conf->get('general.enabled_plugins'));
echo json_encode($stored);
`;

export const shaarli: Application = {
  name: 'shaarli',
  split: 'development',
  home: '/',
  tasks: SHAARLI_TASKS,
  content: [BOOKMARKS, PATCHES, PRELUDE, TOOL],
  signIn: {
    path: '/login',
    fields: { login: 'noor', password: PASSWORD },
    probe: { path: '/', mark: '/admin/logout' },
  },
  async install(software): Promise<void> {
    await unpackDebian(PACKAGES, software);
    for (const [name, [from, to]] of Object.entries(PATCHES)) {
      const file = join(software, ROOT, name);
      await writeFile(file, (await readFile(file, 'utf8')).replaceAll(from, to));
    }
    await writeFile(join(software, ROOT, 'prelude.php'), PRELUDE);
  },
  async seed({ software, state }): Promise<void> {
    await symlink(join(software, ROOT), join(state, 'shaarli'));
    await writeFile(join(state, 'tool.php'), TOOL);
    await php(state, 'tool.php', JSON.stringify(BOOKMARKS));
  },
  launch: ({ software, state }) => phpServer(join(software, ROOT), state),
  stored: async (state) => JSON.parse(await php(state, 'tool.php')),
};
