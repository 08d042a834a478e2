import type { JSX } from 'preact';

const PATHS = {
  logo: 'm6 7 5 5-5 5m7-10 5 5-5 5',
  run: 'M5 12h14m-6-6 6 6-6 6',
  stop: 'M7 7h10v10H7z',
  key: 'M11 13 20 4m-4 4 3 3M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0',
  panel: 'M4 5h16v14H4zm10 0v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  globe: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0H3m9-9c-5 5-5 13 0 18 5-5 5-13 0-18',
  good: 'm5 12 5 5 9-10',
  bad: 'M6 6l12 12M18 6 6 18',
  warn: 'M12 5v9m0 4v1',
  neutral: 'M7 12h10',
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Brand(): JSX.Element {
  return (
    <h1 class="brand">
      <Icon name="logo" />
      fastbrowse
    </h1>
  );
}
