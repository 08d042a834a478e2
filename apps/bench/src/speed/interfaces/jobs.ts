/** One feature of the product, on pages of a small and a large size. */
export interface Job {
  task: string;
  /** Names the job at a size, for the table. */
  label(size: string): string;
  sizes: readonly [small: number, large: number];
  page(size: number, query: URLSearchParams): string;
  /** Whether it was done, by what the interface said and the addresses that the server was asked for. */
  isDone(size: number, said: string, asked: readonly string[]): boolean;
}

const ROWS_A_PAGE = 20;
const COUNT_TASK = 'How many boats are of type Ketch?';

function times(count: number, make: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => make(index + 1)).join('');
}

/** Every fourth boat is a ketch. */
function boats(after: number, count: number): string {
  const row = (number: number): string =>
    `<tr><td>Boat ${number}<td>${number % 4 === 0 ? 'Ketch' : 'Sloop'}<td>$${100 + ((number * 37) % 900)}`;
  return `<table><thead><tr><th>Name<th>Type<th>Price</thead>${times(count, (number) => row(after + number))}</table>`;
}

function saysKetches(said: string, boatCount: number): boolean {
  return new RegExp(`(^|"|\\\\n)${boatCount / 4} \\[`, 'm').test(said);
}

const berth = (number: number): string =>
  `<p><a href="/berth/${number}">Berth ${number}</a> takes boats of up to ${6 + (number % 9)} metres.</p>`;
const remark = (number: number): string => `<p><label>Remark ${number} <input name="remark${number}"></label></p>`;
const ASKED_FIELDS = '<p><label>Town <input name="town"></label></p><p><label>Berth <input name="berth"></label></p>';

export const JOBS: readonly Job[] = [
  {
    task: 'When does the harbour office open?',
    label: (size) => `Question, ${size} paragraphs`,
    sizes: [5, 5_000],
    page: (size) => `${times(size, berth)}<p>The harbour office opens at 07:45.</p>`,
    isDone: (_, said) => said.includes('07:45'),
  },
  {
    task: COUNT_TASK,
    label: (size) => `Count, ${size} rows`,
    sizes: [20, 1_000],
    page: (size) => boats(0, size),
    isDone: (size, said) => saysKetches(said, size),
  },
  {
    task: COUNT_TASK,
    label: (size) => `Count, ${size} pages`,
    sizes: [2, 20],
    page(size, query): string {
      const current = Number(query.get('page') ?? 1);
      const link = (number: number): string =>
        number === current ? `<b aria-current="page">${number}</b> ` : `<a href="?page=${number}">${number}</a> `;
      return `${boats((current - 1) * ROWS_A_PAGE, ROWS_A_PAGE)}<nav aria-label="Pagination">${times(size, link)}</nav>`;
    },
    isDone: (size, said) => saysKetches(said, size * ROWS_A_PAGE),
  },
  {
    task: 'Enter the town Falmouth and the berth B7, then press Check.',
    label: (size) => `Form, ${size} fields`,
    sizes: [5, 250],
    page: (size, query) =>
      query.has('town')
        ? '<p role="status">That berth is free.</p>'
        : `<form>${times(size - 2, remark)}${ASKED_FIELDS}<button>Check</button></form>`,
    isDone: (_, __, asked) => asked.some((address) => address.endsWith('=&town=Falmouth&berth=B7')),
  },
];
