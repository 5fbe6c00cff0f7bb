export { DevTools } from './devtools.ts';
