import { createHash } from 'node:crypto';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#4f46e5"/><path d="m6 7 5 5-5 5m7-10 5 5-5 5" fill="none" stroke="#fff" stroke-width="2"/></svg>`;

interface Contents {
  title: string;
  script: string;
  /** JSON that the script reads from the element `#data`. */
  json?: string;
  /** The one address that the script may connect to. */
  socket?: string;
}

/** A page that holds everything it needs. Its policy lets this one script run and nothing load. */
export function selfContained({ title, script, json, socket }: Contents): { html: string; policy: string } {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    'img-src blob: data:',
    `connect-src ${socket ?? "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const data = json ? `<script type="application/json" id="data">${json.replaceAll('<', '\\u003c')}</script>` : '';
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<body>${data}<script>${script}</script></body>
</html>
`;
  return { html, policy };
}
