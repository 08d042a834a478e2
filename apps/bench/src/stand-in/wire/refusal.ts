/** A request that a provider turns down. Each route gives it a body of its own shape. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** TypeSafe's `detail`, when the refusal comes from TypeSafe and a gateway only passes it on. */
    readonly detail?: unknown,
  ) {
    super(message);
  }
}

/** TypeSafe's answer to an unknown model or question type, and to invalid Unicode. */
export function usageError(message: string): Refusal {
  return new Refusal(400, message, { error_type: 'api_usage_error', message });
}
