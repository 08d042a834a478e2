// No tokenizer is published. This gives the measured characters per token: about 5 in English, 2 in Russian and in
// dense JSON, and 1 in Chinese and Japanese.
const TOKEN = /[A-Za-z]{1,8}|\p{sc=Cyrillic}{1,2}|\S/gu;

export function countTokens(value: unknown): number {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.match(TOKEN)?.length ?? 0;
}
