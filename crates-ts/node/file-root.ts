import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { fileError } from './file-errors.ts';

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
    if (!statSync(this.realPath).isDirectory()) {
      throw new RinchError('invalid-option', `cannot use ${path} as the root: it is not a folder`);
    }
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

  read(path: string): Uint8Array {
    const wanted = resolve(path);
    if (pathUnder(this.path, wanted) === null && pathUnder(this.realPath, wanted) === null) throw this.outside('it lies');
    try {
      const real = realpathSync.native(wanted);
      if (pathUnder(this.realPath, real) === null) throw this.outside('a symbolic link leads');
      return readRegularFile(real);
    } catch (error) {
      const { code, message } = fileError(error);
      throw new RinchError(code, code === 'file-not-found' ? `${message} under the root, ${this.path}` : message, { cause: error });
    }
  }

  private outside(what: string): RinchError {
    return new RinchError('outside-root', `${what} outside the root, ${this.path}`);
  }
}

/** A pipe would block the opening for ever, and a device might never end. */
function readRegularFile(path: string): Uint8Array {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  try {
    if (!fstatSync(descriptor).isFile()) throw new RinchError('not-a-file', 'it is not a regular file');
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
