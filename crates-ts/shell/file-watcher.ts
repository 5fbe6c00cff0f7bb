import { type FSWatcher, existsSync, realpathSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** One save is often several events: an editor truncates and writes, or writes aside and renames. */
const QUIET_TIME = 60;

/** Says when any of a set of files is saved, made or removed. It watches their folders, for a rename replaces the file itself. */
export class FileWatcher {
  private readonly folders = new Map<string, { readonly watcher: FSWatcher; readonly names: Set<string> }>();
  private pending: NodeJS.Timeout | undefined;

  constructor(private readonly changed: () => void, private readonly failed: (folder: string, error: unknown) => void) {}

  /** The file need not exist. */
  add(file: string): void {
    let path = resolve(file);
    if (existsSync(path)) this.watch(realpathSync.native(path));
    while (!existsSync(dirname(path)) && dirname(path) !== path) path = dirname(path);
    this.watch(path);
  }

  /** Forgets the files. A change that was seen already is still told. */
  clear(): void {
    for (const { watcher } of this.folders.values()) watcher.close();
    this.folders.clear();
  }

  close(): void {
    this.clear();
    clearTimeout(this.pending);
  }

  private watch(path: string): void {
    const folder = dirname(path);
    const known = this.folders.get(folder);
    // The folder's own name comes when it is removed, as a build may do before it writes it anew.
    const names = (known?.names ?? new Set([basename(folder)])).add(basename(path));
    if (known) return;
    try {
      const watcher = watch(folder, (_kind, name) => {
        if (name !== null && !names.has(name)) return;
        clearTimeout(this.pending);
        this.pending = setTimeout(this.changed, QUIET_TIME);
      });
      this.folders.set(folder, { watcher: watcher.on('error', (error) => this.failed(folder, error)), names });
    } catch (error) {
      this.failed(folder, error);
    }
  }
}
