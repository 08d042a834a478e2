import { words } from '@fastbrowse/core';

/** The words of a label, path or field name, with camelCase taken apart, as one line. */
function spaced(text: string): string {
  return words(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).join(' ');
}

function saying(alternatives: string): (...texts: (string | null | undefined)[]) => boolean {
  const pattern = new RegExp(
    `(?:^| )(?:${alternatives
      .trim()
      .split(/\s*,\s*/)
      .join('|')})(?: |$)`,
  );
  return (...texts) => texts.some((text) => typeof text === 'string' && pattern.test(spaced(text)));
}

// These lists only ever withdraw an exemption or grant one that another list can withdraw. None is the risk check.

export const saysCommit = saying(`
  buy, purchases?, orders?, checkout, pay, payments?, charges?, transfers?, wire, withdraw, donate, book, bookings?, reserve,
  delete, remove, destroy, erase, trash, cancel, close account, deactivate, send, publish, save, create, update, change,
  reset, register, sign ?up, (?:un)?subscribe, approve, redeem, join`);

/** Verbs only: a path may name orders or payments and still just read them. */
export const saysChange = saying(
  'saved?, create, add, edit, update, replace, delete, remove, cancel, subscribe, alerts?',
);

/** The fields of something being sent or spent. */
export const saysContent = saying(
  'amount, recipients?, payee, quantity, qty, message, comment, subject, forward, answers?, suggestion',
);

export const saysRead = saying('^(?:get|fetch|load) (?!started).+, ^list .+s$, ^search .+s$');

export const saysSearch = saying(
  'search, find, look ?up, query, filter, suggest(?:ions?)?, autocomplete, typeahead, results',
);

/** The words for a search that also name things which people create. */
export const mayBeSearch = saying('find, query, filter, suggest(?:ions?)?, results');

export const saysRefine = saying('^(?:apply )?filters$, refine, ^sort$');

export const saysSignIn = saying('(?:sign|log) ?(?:in|on), auth(?:enticate)?, sessions?, sso');

export const saysConsent = saying('consent, cookies?, privacy, gdpr');

export const saysTelemetry = saying('analytics, telemetry, beacon, metrics, rum, page ?views?');

export const mayBeTelemetry = saying('^(?:collect|track|tracking|log)$');

export const saysPayment = saying(`
  cc (?:number|num|csc|exp), card ?(?:number|num|no), (?:credit|debit) ?card, cvv2?, cvc, iban, routing number, sort code`);

export const saysNewPassword = saying(
  '(?:new|old|confirm|repeat) ?(?:password|pass|pwd), password (?:confirmation|confirm|2)',
);

export const saysIdentity = saying(`
  user ?(?:name|id)?, e ?mail, log ?in, identifier, phone, mobile, (?:account|customer|member|client|employee) (?:name|number|id)`);

/** Where to sign in. The whole label must say so, because "Database to drop" and "New workspace" ask for more. */
export const saysRealm = saying(
  '^(?:your )?(?:system|server|host|database|domain|realm|tenant|workspace|organi[sz]ation|language)(?: (?:name|id|address|url))?(?: optional)?$',
);

export const saysPassword = saying('pass ?(?:word|code|phrase), passwd, pass, pwd?');

export const saysVoucher = saying('promo(?:tion(?:al)?)?, gift, coupon, voucher, discount, zip, postal');

export const saysPasscode = saying(`
  pass ?(?:word|code|phrase), pin, t?otp, 2fa, mfa, one time, authenticator, digit,
  (?:verification|security|authentication|access|login|sign in) code, ^code$`);
