export { rinch, type RinchOptions } from './plugin.ts';
// With this comes the matchers' place in the types of `expect`.
export type { RinchMatchers } from '../testing/index.ts';
