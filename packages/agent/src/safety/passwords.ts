import { saysPassword } from './wording.ts';

const STATED = /\bpass(?:word|code|phrase)(?:\s*([:=])\s*|\s+(?:is\s+)?)(?:["'“‘]([^"'”’\n]+)["'”’]|([^\s[{]\S*))/giu;

/** The passwords that a task states and that inputs hold, by name. A bare word, as in "password reset", is none. */
export function plainPasswords(task: string, inputs: Record<string, string> = {}): Record<string, string> {
  const given = Object.entries(inputs).filter(([name]) => saysPassword(name));
  const stated = [...task.matchAll(STATED)]
    .flatMap(([, colon, quoted, bare = '']) => {
      const word = bare.replace(/[.,;]$/, '');
      return quoted ?? (colon || /[\d_@#$%&*+]|.\p{Lu}/u.test(word) ? word : []);
    })
    .filter((value) => !Object.values(inputs).includes(value));
  return Object.fromEntries([...stated.map((value, index) => [`password${index + 1}`, value]), ...given]);
}
