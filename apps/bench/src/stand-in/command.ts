import { once } from 'node:events';
import { Command, Option } from 'commander';
import { answerFromTruth } from './fastbrowse/answerer.ts';
import { answerDoctor } from './fastbrowse/doctor.ts';
import { startStandIn } from './server.ts';
import { LATENCY_PROFILES, type LatencyProfile } from './wire/latency.ts';

const shellWord = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

export const standInCommand = new Command('stand-in')
  .description('serve the stand-in and the sandbox, and print commands that run tasks against them')
  .addOption(
    new Option('--latency <profile>', 'how far away the models seem').choices(LATENCY_PROFILES).default('near'),
  )
  .action(async ({ latency }: { latency: LatencyProfile }) => {
    const { startSandbox } = await import('@fastbrowse/sandbox');
    const sandbox = await startSandbox();
    const tasks = sandbox.suite();
    const standIn = await startStandIn({ answerers: [answerFromTruth(tasks), answerDoctor], latency });
    for (const { id, text, start, authorize, inputs = {}, secrets = {} } of tasks) {
      const variables = Object.values(secrets).map((value, index) => `SECRET_${index}=${shellWord(value)}`);
      const flags = [
        ...Object.keys(secrets).map((name, index) => `--secret ${name}=SECRET_${index}`),
        ...Object.entries(inputs).map(([name, value]) => `--input ${shellWord(`${name}=${value}`)}`),
        ...(authorize ? ['--authorize'] : []),
      ];
      console.log(
        `# ${id}\n${[...variables, 'npm start -s --', shellWord(text), '--start', shellWord(start), ...flags].join(' ')}\n`,
      );
    }
    console.log(
      '# The stand-in is no model: it knows only the tasks above, word for word. In another terminal, first set:',
    );
    for (const [name, value] of Object.entries(standIn.env)) console.log(`export ${name}=${value}`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    await Promise.all([standIn.close(), sandbox.close()]);
  });
