import type { Manual } from './manuals.ts';
import aptitude from './practice/aptitude.json' with { type: 'json' };
import maint from './practice/maint.json' with { type: 'json' };
import mkdocs from './practice/mkdocs.json' with { type: 'json' };
import node from './practice/node.json' with { type: 'json' };
import postfix from './practice/postfix.json' with { type: 'json' };
import valgrind from './practice/valgrind.json' with { type: 'json' };

function manual(name: string, packages: string[], path: string, questions: Manual['questions']): Manual {
  return { name, split: 'development', packages, path: `usr/share/doc/${path}`, questions };
}

/** More kinds of manual to fit on. Their questions were written with sight of the reader, and no test checks their labels, so they are not in the suite. */
export const PRACTICE: Manual[] = [
  manual('node', ['nodejs-doc'], 'nodejs/api', node),
  manual('postfix', ['postfix-doc'], 'postfix/html', postfix),
  manual('maint', ['maint-guide'], 'maint-guide/html', maint),
  manual('mkdocs', ['mkdocs-doc', 'libjs-bootstrap4', 'libjs-jquery', 'libjs-lunr'], 'mkdocs/html', mkdocs),
  manual('valgrind', ['valgrind'], 'valgrind/html', valgrind),
  manual('aptitude', ['aptitude-doc-en'], 'aptitude/html/en', aptitude),
];
