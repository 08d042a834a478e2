import type { JSX } from 'preact';
import type { Job } from '../../src/ui/protocol.ts';

interface Props<J extends Job = Job> {
  job: J;
  onChange(job: Job): void;
}
type Of<Kind extends Job['kind']> = Props<Extract<Job, { kind: Kind }>>;

function TextOption(props: { label: string; hint: string; value: string; onInput(value: string): void }): JSX.Element {
  return (
    <label class="option">
      {props.label}
      <input
        value={props.value}
        placeholder={props.hint}
        spellcheck={false}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

function CustomOptions({ job, onChange }: Of<'custom'>): JSX.Element {
  return (
    <>
      <TextOption
        label="Start at"
        hint="An address, unless the task names one"
        value={job.address}
        onInput={(address) => onChange({ ...job, address })}
      />
      <select
        aria-label="Commits"
        value={job.commits}
        onChange={(event) => onChange({ ...job, commits: event.currentTarget.value as typeof job.commits })}
      >
        <option value="ask">Ask before commits</option>
        <option value="authorize">Allow what I ask for</option>
        <option value="read_only">Read only</option>
      </select>
    </>
  );
}

function FlightOptions({ job, onChange }: Of<'flights'>): JSX.Element {
  const switches = [
    ['popover', 'Popover', 'A tip covers the Search button'],
    ['slow', 'Slow results', 'Results take 2.6 seconds'],
  ] as const;
  return (
    <>
      {switches.map(([name, label, hint]) => (
        <label key={name} class="switch" title={hint}>
          <input type="checkbox" checked={job[name]} onChange={() => onChange({ ...job, [name]: !job[name] })} />
          {label}
        </label>
      ))}
    </>
  );
}

function BuildOptions({ job, onChange }: Of<'pc_build'>): JSX.Element {
  return (
    <>
      <TextOption label="Budget" hint="$2,500" value={job.budget} onInput={(budget) => onChange({ ...job, budget })} />
      <TextOption
        label="Shop"
        hint="Fictional, or a search address"
        value={job.shop}
        onInput={(shop) => onChange({ ...job, shop })}
      />
    </>
  );
}

export function JobOptions({ job, onChange }: Props): JSX.Element {
  switch (job.kind) {
    case 'custom':
      return <CustomOptions job={job} onChange={onChange} />;
    case 'flights':
      return <FlightOptions job={job} onChange={onChange} />;
    case 'research':
      return <small>Runs on a fictional institute’s site.</small>;
    case 'pc_build':
      return <BuildOptions job={job} onChange={onChange} />;
  }
}
