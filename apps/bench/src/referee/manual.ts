/** Where Debian's `python3.11-doc` puts its pages. */
export const MANUAL_ROOT = '/usr/share/doc/python3.11/html';

/** Twenty pages of it that differ in kind: indexes, tutorials, references, tables and a search form. */
export const MANUAL_PAGES = [
  'index',
  'search',
  'glossary',
  'py-modindex',
  'genindex-Z',
  'download',
  'license',
  'tutorial/controlflow',
  'howto/logging',
  'faq/general',
  'using/cmdline',
  'reference/expressions',
  'whatsnew/3.11',
  'c-api/list',
  'library/index',
  'library/functions',
  'library/stdtypes',
  'library/datetime',
  'library/pickle',
  'library/zipfile',
].map((name) => `${name}.html`);
