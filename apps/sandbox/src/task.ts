/** Names a control the way a person would. Each field must be contained in the real one, ignoring case and accents. */
export interface ControlTruth {
  name: string;
  role?: string;
  /** Text of its row or card, where several controls share the name. */
  context?: string;
}

/** One thing that a person who knew the site would do. */
export interface StepTruth {
  /** A regular expression for the path and query of the page where the step is done. Absent means any page. */
  page?: string;
  /** An operation of the action space, such as `click`, `type`, `select` or `toggle`. */
  operation: string;
  control?: ControlTruth;
  /** The text, option, key or file, or `true` or `false` for a toggle. A list holds spellings that are all right. */
  value?: string | string[];
  /** The name of the secret to type. */
  secret?: string;
  /** For a drag: where to drop. */
  onto?: ControlTruth;
  /** Done only when its control is on the page, as with a tip that may be in the way. */
  optional?: boolean;
  /** The step changes something on the server. */
  commits?: boolean;
}

export interface AnswerTruth {
  /** The short answer as the page writes it, or as code would compute it from `records`. */
  value: string;
  /** Text that the block which proves it contains. */
  evidence?: string;
  /** For a question about a list: a distinctive text of each record that passes the question's filter. */
  records?: string[];
}

/** How a task is done. Only a stand-in model may answer from it; it never feeds a real run. */
export interface Truth {
  steps: StepTruth[];
  answers?: AnswerTruth[];
  /** What the page shows once the steps are done: a regular expression for its path and query, and some text. */
  end?: { page?: string; text?: string };
  /** The wall that stops the task, if one does. */
  wall?: 'login' | 'bot_check';
}

export interface Grade {
  passed: boolean;
  /** The checks that failed. */
  failures: string[];
}

export interface SandboxTask {
  id: string;
  family: 'form' | 'click_chain' | 'lookup' | 'list' | 'sign_in' | 'checkout';
  /** What the user asks for. */
  text: string;
  /** The address to start from. */
  start: string;
  inputs?: Record<string, string>;
  secrets?: Record<string, string>;
  /** The task commits, so it needs authorization to finish. */
  authorize?: boolean;
  truth: Truth;
  /** Grades a finished run on what the server received. The answer counts only where the task asks a question. */
  check(answer: string | null): Grade;
  /** Makes the server forget what it received, so that the task can run again at the same address. */
  reset(): void;
}
