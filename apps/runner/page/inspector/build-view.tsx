import type { Citation } from '@fastbrowse/core';
import type { JSX } from 'preact';
import type { Build, ProgressEntry } from '../../src/report/entries.ts';
import { duration, inWords, price } from '../format.ts';
import { Reference } from './answer.tsx';
import { Marked, Section } from './parts.tsx';

export function BuildView({ build, citations }: { build: Build; citations: Citation[] }): JSX.Element {
  return (
    <Section title="Parts">
      <table class="parts">
        <tbody>
          {build.parts.map(({ label, title, priceCents, citation }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{title}</td>
              <td>
                {price(priceCents)} <Reference id={citation} citations={citations} />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>of a {price(build.budgetCents)} budget</td>
            <td>{price(build.totalCents)}</td>
          </tr>
        </tfoot>
      </table>
      <p class="muted">
        {build.fictional && 'The shop and its prices are fictional. '}
        {build.selectionNote}
      </p>
      {build.checks.map(({ name, outcome, detail }) => (
        <Marked key={name} tone={outcome === 'passed' ? 'good' : 'warn'}>
          <strong>
            {inWords(name)}: {outcome}
          </strong>
          <p>{detail}</p>
        </Marked>
      ))}
    </Section>
  );
}

export function ProgressView({ progress }: { progress: ProgressEntry[] }): JSX.Element {
  return (
    <Section title="Research">
      {progress.map(({ phase, message, ok, atMs }, index) => (
        <Marked key={index} tone={ok ? 'good' : 'warn'}>
          <p>{message}</p>
          <small>
            {inWords(phase)}, at {duration(atMs)}
          </small>
        </Marked>
      ))}
    </Section>
  );
}
