import { spawnSync } from 'node:child_process';
import { fileError, RinchError } from '../../node/index.ts';

export interface Base {
  readonly ref: string;
  readonly commit: string;
}

const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** Reads the repository that holds `folder`. Paths are from that folder, with "/". */
export class Git {
  constructor(private readonly folder: string) {}

  /** The commit at which HEAD left `ref`, or else the main branch. */
  baseOf(ref = MAIN_BRANCHES.find((branch) => this.commitOf(branch) !== null) ?? 'HEAD'): Base {
    const tip = this.commitOf(ref);
    if (tip === null) throw new RinchError('git-failed', `"${ref}" names no commit in this repository`);
    const commit = this.ask('merge-base', tip, 'HEAD');
    if (commit === null) {
      throw new RinchError('git-failed', `"${ref}" and HEAD have no commit in common: in a shallow clone, run git fetch --unshallow`);
    }
    return { ref, commit };
  }

  /** Files that match `glob` and differ between `commit` and the working tree, untracked ones included. */
  changedFiles(commit: string, glob: string): { readonly path: string; readonly existed: boolean }[] {
    const list = (...args: string[]): string[] => this.run(...args, '--', `:(glob)${glob}`).toString().split('\0').filter(Boolean);
    const diff = ['diff', '--name-only', '-z', '--relative', '--no-renames'];
    const old = new Set(list(...diff, '--diff-filter=a', commit));
    const added = [...list(...diff, '--diff-filter=A', commit), ...list('ls-files', '-z', '--others', '--exclude-standard')];
    return [...new Set([...old, ...added])].sort().map((path) => ({ path, existed: old.has(path) }));
  }

  read(commit: string, path: string): Uint8Array {
    return this.run('cat-file', 'blob', `${commit}:./${path}`);
  }

  /** From here on git sees only the hash, so that no REF can be taken for an option. */
  private commitOf(ref: string): string | null {
    const object = this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', ref);
    return object && /^[0-9a-f]+$/.test(object) ? this.ask('rev-parse', '--verify', '--quiet', `${object}^{commit}`) : null;
  }

  /** Null for git's plain "no". */
  private ask(...args: string[]): string | null {
    return this.spawn(args, 1).toString().trim() || null;
  }

  private run(...args: string[]): Buffer {
    return this.spawn(args, 0);
  }

  private spawn(args: readonly string[], worstStatus: number): Buffer {
    const { error, status, stdout, stderr } = spawnSync('git', args, { cwd: this.folder, maxBuffer: Infinity });
    if (error) throw fileError(error, 'cannot run git');
    if (status === null || status > worstStatus) throw new RinchError('git-failed', `git failed: ${stderr.toString().split('\n')[0]}`);
    return stdout;
  }
}
