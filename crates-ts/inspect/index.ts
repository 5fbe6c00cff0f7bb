export { type Driver, ManualDriver } from './driver.ts';
export { type InspectedStyle, inspectStyles, type StyleQuery, type StyleSource } from './styles.ts';
export type { Command } from './commands/command.ts';
export type { PageSession } from './commands/index.ts';

/** On demand, so that an app which nobody debugs loads no schemas. */
export const loadCommands = (): Promise<typeof import('./commands/index.ts')> => import('./commands/index.ts');

export type { DevTools } from './devtools/index.ts';
export const loadDevTools = (): Promise<typeof import('./devtools/index.ts')> => import('./devtools/index.ts');
