import { getSystemErrorMap } from 'node:util';
import { RinchError } from '../diagnostics/index.ts';

/** A failure of `node:fs` in plain words, after `attempt` if that is given: `cannot read a.html: permission denied`. */
export function fileError(cause: unknown, attempt?: string): RinchError {
  const [code, reason] = explain(cause as NodeJS.ErrnoException);
  return new RinchError(code, attempt ? `${attempt}: ${reason}` : reason, { cause });
}

function explain(error: NodeJS.ErrnoException): [code: string, reason: string] {
  if (error instanceof RinchError) return [error.code, error.message];
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return ['file-not-found', 'there is no such file or folder'];
  if (error.code === 'EISDIR') return ['not-a-file', 'it is a folder'];
  return ['file-error', getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message];
}
