import type { RinchOptions } from './plugin.ts';

export interface ProjectSettings {
  readonly options: RinchOptions;
  readonly root: string;
  /** Empty if there is none. */
  readonly publicDir: string;
  /** Those from which Vite serves files outside the root. */
  readonly allowedFolders: readonly string[];
}

/** What the environment leaves for the setup file. */
export interface Handover {
  readonly settings: ProjectSettings;
  /** Null until the page is open. */
  close: (() => void) | null;
}

export const HANDOVER = Symbol.for('rinch-ts.environment');
export const shared = globalThis as { [HANDOVER]?: Handover };
