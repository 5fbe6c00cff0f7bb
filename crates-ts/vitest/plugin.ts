import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, ViteUserConfig } from 'vitest/config';
import type { PageOptions } from '../node/index.ts';
import type { ProjectSettings } from './handover.ts';

/** Those of `openPage` that can be sent to a test's process, and the page's address. */
export interface RinchOptions extends Pick<PageOptions, 'width' | 'height' | 'scale' | 'colorScheme' | 'reducedMotion' | 'pixels'> {
  /** The document that each test file starts with: an empty one by default. */
  readonly html?: string;
  /** Paths of font files, from the project's root. */
  readonly fonts?: readonly string[];
  /** What `location` starts as: `http://localhost:3000/` by default. */
  readonly url?: string;
}

/** The file beside this one, in the source or in the bundle. */
const sibling = (name: string): string => fileURLToPath(new URL(`vitest-${name}${extname(import.meta.url)}`, import.meta.url));

/** Runs a project's tests in a rinch page: `export default { plugins: [rinch()] }`. */
export function rinch(options: RinchOptions = {}): Plugin {
  return {
    name: 'rinch',
    config(config: ViteUserConfig): void {
      const test = (config.test ??= {});
      test.environment = sibling('environment');
      // First, since a project's own setup files expect a document.
      test.setupFiles = [sibling('setup'), ...[test.setupFiles ?? []].flat()];
      // Left alone, Vitest empties every imported sheet.
      test.css ??= true;
    },
    configureVitest({ project }): void {
      const { root, publicDir, server } = project.vite.config;
      const settings: ProjectSettings = { options, root, publicDir, allowedFolders: server.fs.allow };
      project.config.environmentOptions = { ...project.config.environmentOptions, rinch: settings };
    },
  };
}
