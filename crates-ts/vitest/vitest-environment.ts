// Vitest loads an environment apart from the tests' modules. The engine is left to the setup file, so that there is one copy of it.
import type { Environment } from 'vitest/runtime';
import { HANDOVER, type ProjectSettings, shared } from './handover.ts';

const environment: Environment = {
  name: 'rinch',
  viteEnvironment: 'client',
  setup(_global, options) {
    shared[HANDOVER] = { settings: options.rinch as ProjectSettings, close: null };
    return {
      teardown(): void {
        shared[HANDOVER]?.close?.();
        delete shared[HANDOVER];
      },
    };
  },
};

export default environment;
