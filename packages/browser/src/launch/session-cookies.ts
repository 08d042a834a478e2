import type { Session } from '../cdp/session.ts';

const KEPT_FOR_SECONDS = 30 * 24 * 60 * 60;

/** Many sites sign people in with a cookie that ends with the browser. An expiry date makes the profile keep it. */
export async function keepSessionCookies(root: Session): Promise<void> {
  const { cookies } = await root.send('Storage.getCookies', {});
  const expires = Date.now() / 1000 + KEPT_FOR_SECONDS;
  const ending = cookies.filter(({ session }) => session);
  // One at a time, because the browser refuses a whole list for one cookie that it would not set again.
  await Promise.allSettled(
    ending.map((cookie) => root.send('Storage.setCookies', { cookies: [{ ...cookie, expires }] })),
  );
}

/** Chrome drops session cookies as its last window closes, which is before they could be kept. So one stays open. */
export async function openSpareWindow(root: Session): Promise<void> {
  await root.send('Target.createTarget', {
    url: 'about:blank',
    newWindow: true,
    background: true,
    windowState: 'minimized',
  });
}
