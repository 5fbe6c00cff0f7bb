import { closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { RinchError, refuseOption } from '../diagnostics/index.ts';
import type { Meter } from '../page/index.ts';
import { fileError } from './file-errors.ts';

/** A pipe would otherwise block the opening for ever. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW | constants.O_NOCTTY;
/** As many as Linux follows. */
const MOST_LINKS = 40;

/** The way from `folder` down to `path`; null if it does not lie there. */
function pathUnder(folder: string, path: string): string | null {
  const way = relative(folder, path);
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? null : way;
}

/** The one folder from which a page may read. */
export class FileRoot {
  readonly path: string;
  private readonly realPath: string;

  constructor(path: string) {
    this.path = resolve(path);
    try {
      this.realPath = realpathSync.native(path);
    } catch (error) {
      throw fileError(error, `cannot use ${path} as the root`);
    }
    if (!statSync(this.realPath).isDirectory()) refuseOption(`cannot use ${path} as the root: it is not a folder`);
  }

  /** The current directory if the file lies under it, and else the file's own folder. */
  static defaultFor(file: string): FileRoot {
    const current = new FileRoot('.');
    return current.locate(file) === null ? new FileRoot(dirname(file)) : current;
  }

  /** The way from the root to a file that the caller named, whichever links either is named through; null if it lies outside. */
  locate(file: string): string | null {
    return pathUnder(this.path, resolve(file)) ?? pathUnder(this.realPath, realpathSync.native(file));
  }

  /** By its name alone. */
  holds(path: string): boolean {
    return this.wayTo(path) !== null;
  }

  /** The real path of a file. It throws unless that is under the root. */
  check(path: string): string {
    const way = this.wayTo(path);
    if (way === null) throw this.outside('it lies');
    try {
      return this.checkReal(realpathSync.native(join(this.realPath, way)));
    } catch (error) {
      // Why a path outside does not resolve is not for the page to learn.
      this.checkReal(followLinks(this.realPath, way));
      throw this.explain(error);
    }
  }

  read(path: string, meter?: Meter): Uint8Array {
    const real = this.check(path);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(real, OPEN_FLAGS);
      // A folder on the way may have become a link since the check.
      this.checkReal(placeOf(descriptor, real));
      return readRegularFile(descriptor, meter);
    } catch (error) {
      throw this.explain(error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  private wayTo(path: string): string | null {
    return pathUnder(this.path, path) ?? pathUnder(this.realPath, path);
  }

  private checkReal(real: string): string {
    if (pathUnder(this.realPath, real) === null) throw this.outside('a symbolic link leads');
    return real;
  }

  private explain(cause: unknown): RinchError {
    if (cause instanceof RinchError) return cause;
    const { code, message } = fileError(cause);
    return new RinchError(code, code === 'file-not-found' ? `${message} under the root, ${this.path}` : message, { cause });
  }

  private outside(what: string): RinchError {
    return new RinchError('outside-root', `${what} outside the root, ${this.path}`);
  }
}

/** How far the way from a folder really leads, for a path that does not resolve to its end. */
function followLinks(folder: string, way: string): string {
  const names = way.split(sep);
  let place = folder;
  try {
    for (let links = 0; names.length > 0 && links < MOST_LINKS;) {
      const next = join(place, names.shift() as string);
      const stats = lstatSync(next, { throwIfNoEntry: false });
      if (!stats) break;
      if (stats.isSymbolicLink()) {
        const target = readlinkSync(next);
        const { root } = parse(target);
        names.unshift(...target.slice(root.length).split(sep));
        place = root || place;
        links++;
      } else {
        place = next;
      }
    }
  } catch {
    // The way ends here.
  }
  return place;
}

/** Where an open file lies. Linux can say. Elsewhere `path` is resolved again, and must still be that very file. */
function placeOf(descriptor: number, path: string): string {
  try {
    return readlinkSync(`/proc/self/fd/${descriptor}`);
  } catch {
    const real = realpathSync.native(path);
    const [opened, named] = [fstatSync(descriptor, { bigint: true }), statSync(real, { bigint: true })];
    if (opened.dev !== named.dev || opened.ino !== named.ino) throw new RinchError('file-error', 'it was replaced while it was being read');
    return real;
  }
}

/** A device might never end, and nor might a file that grows: no more is read than the meter was told of. */
function readRegularFile(descriptor: number, meter: Meter | undefined): Uint8Array {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) throw new RinchError('not-a-file', 'it is not a regular file');
  meter?.(stats.size);
  const bytes = Buffer.allocUnsafeSlow(stats.size);
  let filled = 0;
  while (filled < bytes.length) {
    const read = readSync(descriptor, bytes, filled, bytes.length - filled, null);
    if (read === 0) break;
    filled += read;
  }
  return bytes.subarray(0, filled);
}
