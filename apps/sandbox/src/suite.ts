import type { Hosts } from './accounts/open.ts';
import { signInTask } from './accounts/tasks.ts';
import { chainTask } from './chains/task.ts';
import { formTask } from './forms/task.ts';
import type { Host } from './host/host.ts';
import { addDays, today } from './kit/dates.ts';
import { cycle, type Dice, dice } from './kit/dice.ts';
import { QUESTIONS } from './research/questions.ts';
import { researchTask } from './research/tasks.ts';
import { stockShop } from './shop/catalogue.ts';
import { checkoutTask } from './shop/checkout-task.ts';
import { LIST_QUESTIONS, listTask } from './shop/list-tasks.ts';
import { flightTask } from './skyline/task.ts';
import type { SandboxTask } from './task.ts';

/** Tasks by a name that is the same for every seed. */
type Named = [name: string, task: SandboxTask];

function seedFrom(random: Dice): number {
  return random.int(0, 2 ** 30);
}

function flights(host: Host, random: Dice): Named[] {
  const [from, to] = random.shuffle(['Geneva', 'Paris', 'Málaga', 'New York', 'Kraków', 'Oslo', 'London']);
  const date = addDays(today(), random.int(20, 90));
  const trip = { from, to, date, returnDate: addDays(date, random.int(2, 14)), adults: random.int(2, 4) };
  return [
    ['flight', flightTask(host, { wording: random.int(0, 99) })],
    ['round-trip', flightTask(host, { ...trip, cabin: 'business', popover: true, wording: random.int(0, 99) })],
  ];
}

function forms(host: Host, random: Dice): Named[] {
  const kinds = ['contact', 'booking', 'registration'] as const;
  return [
    ...[1, 2].map((n): Named => [`ten-fields-${n}`, formTask(host, 'membership', seedFrom(random))]),
    ...kinds.map((kind): Named => [kind, formTask(host, kind, seedFrom(random))]),
  ];
}

function lookups(host: Host, random: Dice): Named[] {
  const answerable = random.shuffle(QUESTIONS.filter(({ answers }) => answers.length > 0));
  const draw = (name: string, count: number, keep: (moves: number, byLinks: boolean) => boolean): Named[] =>
    answerable
      .filter(({ moves }) =>
        keep(
          moves.length,
          moves.every((move) => 'link' in move),
        ),
      )
      .slice(0, count)
      .map((question, index) => {
        const options = { wording: random.int(0, 1), sideMenu: random.int(0, 1) === 1, serif: random.int(0, 1) === 1 };
        return [`${name}-${index + 1}`, researchTask(host, question, options)];
      });
  return [
    ...draw('start-page', 3, (moves) => moves === 0),
    ...draw('links-away', 3, (moves, byLinks) => moves > 0 && byLinks),
    ...draw('search', 2, (_, byLinks) => !byLinks),
  ];
}

function lists(host: Host, random: Dice): Named[] {
  const questions = random.shuffle(LIST_QUESTIONS);
  return (['next', 'numbered', 'more', 'scroll'] as const).map((paging, index) => {
    const markup = random.pick(['cards', 'table'] as const);
    const stock = stockShop({ paging, markup, count: random.int(40, 70), seed: seedFrom(random) });
    return [paging, listTask(host, stock, cycle(questions, index), random.int(0, 1))];
  });
}

/** 32 tasks over all six families. The seed decides their values, wordings and layouts. */
export function suite(hosts: Hosts, seed = 1): SandboxTask[] {
  const [host, random] = [hosts.main, dice(seed)];
  const named: Named[] = [
    ...flights(host, random),
    ...forms(host, random),
    ...[3, 3, 4, 4, 5, 6].map((clicks, index): Named => [`${index + 1}`, chainTask(host, clicks, seedFrom(random))]),
    ...lookups(host, random),
    ...lists(host, random),
    ...(['bank', 'shop', 'mail', 'bank'] as const).map(
      (kind, index): Named => [`${index + 1}`, signInTask(hosts, kind, seedFrom(random))],
    ),
    ...(['cards', 'table', 'cards'] as const).map(
      (markup, index): Named => [`${index + 1}`, checkoutTask(host, { markup, seed: seedFrom(random) })],
    ),
  ];
  return named.map(([name, task]) => ({ ...task, id: `${task.family}-${name}`.replace('_', '-') }));
}
