const DISABLED_FEATURES = [
  // Each of these talks to a server of the browser's maker.
  'AutofillServerCommunication',
  'CertificateTransparencyComponentUpdater',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'Translate',
  // These change where a navigation goes or hold back input after it.
  'HttpsUpgrades',
  'PaintHolding',
  // These keep a hidden renderer for each window, which nearly triples the memory of a context.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This builds a new frame and compositor for each page of the same site, which makes navigating dearer.
  'RenderDocument',
];

// What a page prefetches by speculation rules passes no request guard, so the scheduler gets no room for it.
const NO_SPECULATION = ['Base', 'Burst'].map((kind) => `kPrefetchSchedulerTestingActiveSetSizeLimitFor${kind}/0`);
const ENABLED_FEATURES = [`PrefetchSchedulerTesting:${NO_SPECULATION.join('/')}`];

const FLAGS = [
  '--remote-debugging-pipe',
  '--no-startup-window',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--hide-crash-restore-bubble',
  // No traffic of the browser's own.
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-client-side-phishing-detection',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-domain-reliability',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-sync',
  '--metrics-recording-only',
  // No flag turns these two services off. The browser refuses to connect to port 1, so they send nothing.
  '--component-updater=url-source=http://127.0.0.1:1',
  '--gaia-url=http://127.0.0.1:1',
  // Tabs that nobody looks at run at full speed.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-ipc-flooding-protection',
  '--disable-hang-monitor',
  '--allow-pre-commit-input',
  '--disable-back-forward-cache',
  '--disable-popup-blocking',
  '--disable-prompt-on-repost',
  // A headless shell would run frames of other sites in the page's process, where one that hangs stops them all.
  '--site-per-process',
  // A container's shared memory is too small for large pages.
  '--disable-dev-shm-usage',
  // No keychain prompt, and the same cookie key with and without a window.
  '--password-store=basic',
  '--use-mock-keychain',
];

const HEADLESS_FLAGS = [
  '--headless',
  '--mute-audio',
  '--hide-scrollbars',
  // Without a mouse, pages would serve their touch layout and `hover` media queries would fail.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

const DISABLE = '--disable-features=';
const ENABLE = '--enable-features=';

function listedBy(flag: string, args: string[]): string[] {
  return args.flatMap((arg) => (arg.startsWith(flag) ? arg.slice(flag.length).split(',') : []));
}

/** Only the last use of a list flag counts, so the caller's entries are merged with ours. */
function featureFlags(args: string[]): string[] {
  const wanted = listedBy(ENABLE, args);
  // A feature in both lists would stay off.
  const disabled = [...DISABLED_FEATURES.filter((name) => !wanted.includes(name)), ...listedBy(DISABLE, args)];
  return [DISABLE + disabled.join(','), ENABLE + [...ENABLED_FEATURES, ...wanted].join(',')];
}

interface FlagOptions {
  profile: string;
  headed?: boolean | undefined;
  locale?: string | undefined;
  args?: string[] | undefined;
}

export function flagsFor({ profile, headed, locale, args = [] }: FlagOptions): string[] {
  return [
    ...FLAGS,
    ...(headed ? [] : HEADLESS_FLAGS),
    ...(locale ? [`--lang=${locale}`, `--accept-lang=${locale}`] : []),
    // Chrome refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${profile}`,
    ...args,
    ...featureFlags(args),
  ];
}
