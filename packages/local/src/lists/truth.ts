/** True, false, or undefined when the record does not say. */
export type Truth = boolean | undefined;

export function not(answer: Truth): Truth {
  return answer === undefined ? undefined : !answer;
}

export function every(answers: Truth[]): Truth {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}
