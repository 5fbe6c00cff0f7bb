import type * as HarfBuzz from 'harfbuzzjs';
import { RinchError } from '../diagnostics/index.ts';

let loaded: typeof HarfBuzz | null = null;

/** Starts the shaper's WebAssembly module, once for the process. */
export async function loadTextBackend(): Promise<void> {
  loaded ??= await import('harfbuzzjs');
}

export function harfbuzz(): typeof HarfBuzz {
  if (!loaded) throw new RinchError('text-backend-not-loaded', 'await loadTextBackend() before using a font');
  return loaded;
}
