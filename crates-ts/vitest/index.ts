export { rinch, type RinchOptions } from './plugin.ts';
