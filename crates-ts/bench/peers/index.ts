import type { Table } from '../frames/report.ts';
import type { PeerOptions } from './figures.ts';

export type { PeerOptions } from './figures.ts';

/** Each is loaded when it runs, so that a peer with no build for this system fails its own benchmark alone. */
export const PEER_BENCHMARKS: Record<string, (options: PeerOptions) => Promise<Table>> = {
  interaction: async (options) => (await import('./interaction.ts')).benchInteraction(options),
  'first-layout': async (options) => (await import('./first-layout.ts')).benchFirstLayout(options),
  'flex-boxes': async (options) => (await import('./flex-boxes.ts')).benchFlexBoxes(options),
  'to-png': async (options) => (await import('./to-png.ts')).benchToPng(options),
  'process-to-png': async (options) => (await import('./process-to-png.ts')).benchProcessToPng(options),
  containers: async () => (await import('./containers.ts')).benchContainers(),
  memory: async () => (await import('./memory.ts')).benchMemory(),
};
