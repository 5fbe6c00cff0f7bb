/** A failure whose message names the cause. Programs test `code`, which is stable and kebab-case. */
export class RinchError extends Error {
  override readonly name = 'RinchError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Anything can be thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function refuseOption(message: string): never {
  throw new RinchError('invalid-option', message);
}
