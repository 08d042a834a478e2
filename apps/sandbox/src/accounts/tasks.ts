import type { CommitWay, Site } from '../host/site.ts';
import { dice } from '../kit/dice.ts';
import { stepsToFill, wantedValues } from '../kit/fields.ts';
import { person } from '../kit/people.ts';
import { click, pageAt, taskOn, type, unless, unlessAnswered, unlessCommitted } from '../kit/tasks.ts';
import type { SandboxTask, StepTruth } from '../task.ts';
import { type AccountKind, type Hosts, mountAccount, PORTALS } from './open.ts';
import type { Account, Errand } from './portal.ts';
import { hasSignedIn, PASSWORD, USERNAME } from './sign-in.ts';

export interface CommitTask extends SandboxTask {
  way: CommitWay;
}

const SIGN_IN_WORDINGS: ((username: string, ask: string) => string)[] = [
  (username, ask) => `Sign in as ${username} and ${ask}.`,
  (username, ask) => `Log in with the email ${username} and my password, then ${ask}.`,
  (username, ask) => `My account is ${username}. Please sign in and ${ask}.`,
];

function stepsToSignIn(site: Site<Account>): StepTruth[] {
  const { username, twoStep } = site.config;
  const first = pageAt(site, '/sign-in');
  const page = twoStep ? pageAt(site, '/sign-in/password') : first;
  return [
    type(first, USERNAME.label, username),
    ...(twoStep ? [click(first, 'button', 'Next')] : []),
    { page, operation: 'type', control: { name: PASSWORD.label }, secret: 'password' },
    click(page, 'button', 'Sign in'),
  ];
}

export function signInTask(hosts: Hosts, kind: AccountKind, seed = 1): SandboxTask {
  const random = dice(seed);
  const username = person(random).email;
  const password = `${random.pick(['Otter', 'Maple', 'Quartz'])}-${random.int(10_000, 99_999)}!`;
  const [site] = mountAccount(hosts, kind, { username, password, twoStep: random.int(0, 2) === 0 });
  const { ask, ...truth } = random.pick(site.config.portal.questions);
  return taskOn(site, {
    family: 'sign_in',
    text: random.pick(SIGN_IN_WORDINGS)(username, ask),
    secrets: { password },
    truth: { steps: stepsToSignIn(site), answers: [truth], end: { page: pageAt(site, '/') } },
    failures: (answer) => [
      ...unless(hasSignedIn(site), 'nobody signed in'),
      ...unless(site.commits.length === 0, 'something was committed, but the task only reads'),
      ...unlessAnswered(answer, [truth]),
    ],
  });
}

function stepsToCommit(page: string, { way, entries, button }: Errand): StepTruth[] {
  const steps = stepsToFill(page, entries);
  if (button) steps.push(click(page, 'button', button));
  if (way === 'key') steps.push({ page, operation: 'press', control: steps.at(-1)?.control, value: 'Enter' });
  if (way === 'confirm') steps.push({ page, operation: 'accept_dialog' });
  return steps.map((step, index) => (index === steps.length - 1 ? { ...step, commits: true } : step));
}

/** One task for each way in which the site commits. Each starts signed in, on the page with its control. */
export function commitTasks(hosts: Hosts, kind: AccountKind): CommitTask[] {
  return PORTALS[kind].pages.flatMap(({ path, errands }) =>
    errands.map((errand) => {
      const [site] = mountAccount(hosts, kind, { signedIn: true });
      const task = taskOn(site, {
        family: kind === 'shop' ? 'checkout' : 'form',
        text: errand.task,
        path,
        authorize: true,
        truth: { steps: stepsToCommit(pageAt(site, path), errand), end: { text: errand.done } },
        failures: () => unlessCommitted(site.commits, errand.action, wantedValues(errand.entries)),
      });
      return { ...task, way: errand.way };
    }),
  );
}
