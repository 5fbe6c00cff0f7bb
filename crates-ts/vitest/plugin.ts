import { dirname, extname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, ViteUserConfig } from 'vitest/config';
import type { PageOptions } from '../node/index.ts';
import type { ProjectSettings } from './handover.ts';

/** Those of `openPage` that can be sent to a test's process, and the page's address. */
export interface RinchOptions
  extends Pick<PageOptions, 'width' | 'height' | 'scale' | 'colorScheme' | 'reducedMotion' | 'pixels' | 'limits'> {
  /** The document that each test file starts with: an empty one by default. */
  readonly html?: string;
  /** Paths of font files, from the project's root. */
  readonly fonts?: readonly string[];
  /** What `location` starts as: `http://localhost:3000/` by default. */
  readonly url?: string;
}

/** That of the source, or of the bundle. Vite writes paths with forward slashes. */
const FOLDER = dirname(fileURLToPath(import.meta.url)).replaceAll(sep, '/');
const EXTENSION = extname(import.meta.url);

const sibling = (name: string): string => `${FOLDER}/vitest-${name}${EXTENSION}`;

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
      if (EXTENSION !== '.js') return;
      // A linked package lies outside node_modules, and Vite would transform all of it.
      const deps = ((test.server ??= {}).deps ??= {});
      deps.external = [...(deps.external ?? []), new RegExp(`^${FOLDER.replace(/[^\w/]/g, '\\$&')}/(?!vitest-setup)`)];
    },
    configResolved({ server }): void {
      server.fs.allow.push(FOLDER);
    },
    configureVitest({ project }): void {
      const { root, publicDir, server } = project.vite.config;
      const settings: ProjectSettings = { options, root, publicDir, allowedFolders: server.fs.allow };
      project.config.environmentOptions = { ...project.config.environmentOptions, rinch: settings };
    },
  };
}
