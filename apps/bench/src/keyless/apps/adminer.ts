import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackDebian } from '../material.ts';
import { ADMINER_TASKS, SHOP } from './adminer-tasks.ts';
import { type Application, PASSWORD, type Stored } from './application.ts';
import { php, phpServer, queryPairs, STATE } from './php.ts';

const ROOT = 'usr/share/adminer';
const HOME = '/?sqlite=&username=clerk&db=shop.db';

/** SQLite has no accounts, and Adminer will not run without one. */
const ENTRY = `<?php
function adminer_object() {
  class Shop extends Adminer {
    function credentials() { return ['', '', '']; }
    function login($name, $password) { return $name === 'clerk' && $password === '${PASSWORD}'; }
    function head() { echo script('verifyVersion = function () {};'); return true; }
  }
  return new Shop;
}
chdir(${STATE});
include __DIR__ . '/adminer.php';
`;

const COLUMNS: Record<string, string[]> = {
  customers: ['name', 'email', 'city'],
  products: ['name', 'price', 'stock'],
  orders: ['customer_id', 'product_id', 'quantity', 'status'],
};

function rowsQuery([table, columns]: [string, string[]]): string {
  return `SELECT '${table}/' || id, ${columns.map((column) => `ifnull(${column}, '')`).join(" || '|' || ")} FROM ${table}`;
}

const TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'";

export const adminer: Application = {
  name: 'adminer',
  split: 'development',
  home: HOME,
  tasks: ADMINER_TASKS,
  content: [SHOP, ENTRY],
  signIn: {
    path: '/?sqlite=&db=shop.db',
    fields: { 'auth[username]': 'clerk', 'auth[password]': PASSWORD },
    probe: { path: HOME, mark: 'select=customers' },
  },
  async install(software): Promise<void> {
    await unpackDebian(['adminer'], software);
    await writeFile(join(software, ROOT, 'index.php'), ENTRY);
  },
  seed: ({ state }) => php(state, '-r', '(new PDO("sqlite:shop.db"))->exec($argv[1]);', SHOP),
  launch: ({ software, state }) => phpServer(join(software, ROOT), state),
  async stored(state): Promise<Stored> {
    const columns = `SELECT 'table/' || t.name, group_concat(c.name) FROM (${TABLES}) t, pragma_table_info(t.name) c GROUP BY 1`;
    const tables = await queryPairs(state, 'shop.db', columns);
    // A run may have dropped or altered a table, which must count as a change and not break the query.
    const intact = Object.entries(COLUMNS).filter(([table, names]) => tables[`table/${table}`] === `id,${names}`);
    return queryPairs(state, 'shop.db', [columns, ...intact.map(rowsQuery)].join(' UNION '));
  },
};
