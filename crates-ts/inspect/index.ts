export { type Driver, ManualDriver } from './driver.ts';
export { type InspectedStyle, inspectStyles, type StyleQuery, type StyleSource } from './styles.ts';
export type { Command } from './commands/command.ts';
export type { PageSession } from './commands/index.ts';

/** On demand, so that an app which nobody debugs loads no schemas. */
export const loadCommands = (): Promise<typeof import('./commands/index.ts')> => import('./commands/index.ts');
