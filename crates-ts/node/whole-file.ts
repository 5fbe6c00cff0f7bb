import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Leaves the old file or all of the new one, whatever happens. A link is written through, and a file keeps its owner and mode.
 * (write-file-atomic takes a short write, as on a full disk, for a whole one.)
 */
export function writeWholeFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe is written to, never replaced.
  if (old && !old.isFile()) return writeFileSync(path, content);
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.rinch-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
