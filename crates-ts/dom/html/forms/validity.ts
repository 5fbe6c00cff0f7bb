/** Each way to fail a constraint, with the message for it. */
export const VALIDITY_MESSAGES = {
  valueMissing: 'This field is required.',
  typeMismatch: 'The value is not of the kind that this field takes.',
  patternMismatch: 'The value does not match the required format.',
  tooLong: 'The value is too long.',
  tooShort: 'The value is too short.',
  rangeUnderflow: 'The value is below the minimum.',
  rangeOverflow: 'The value is above the maximum.',
  stepMismatch: 'The value lies between two allowed steps.',
  badInput: 'The value cannot be read.',
} as const;

export type Fault = keyof typeof VALIDITY_MESSAGES;
export type Faults = { readonly [Name in Fault]?: boolean };

/** https://html.spec.whatwg.org/#validitystate */
export type ValidityState = Readonly<Record<Fault | 'customError' | 'valid', boolean>>;

const FAULTS = Object.keys(VALIDITY_MESSAGES) as Fault[];

export const firstFault = (faults: Faults): Fault | undefined => FAULTS.find((name) => faults[name]);

/** Live: each property asks again. */
export function createValidityState(faults: () => Faults, hasCustomError: () => boolean): ValidityState {
  const state = {
    get customError(): boolean {
      return hasCustomError();
    },
    get valid(): boolean {
      return !hasCustomError() && firstFault(faults()) === undefined;
    },
  };
  for (const name of FAULTS) Object.defineProperty(state, name, { enumerable: true, get: () => faults()[name] === true });
  return state as ValidityState;
}
