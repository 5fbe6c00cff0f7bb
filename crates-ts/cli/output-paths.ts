import { type Stats, statSync } from 'node:fs';
import { dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { refuseOption } from '../diagnostics/index.ts';
import { STANDARD_STREAM } from './job.ts';

const OTHER_FORMATS = /^\.(?:jpe?g|webp|gif|avif|bmp|tiff?|pdf|svg|x?html?|css|json)$/i;

/** Null if there is nothing to be found there. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

/** Where each input's picture goes. `output` is a file for one input; for more, or if it names a folder, it is a folder. */
export function outputPaths(inputs: readonly string[], output: string, flag = '-o'): string[] {
  if (output === '') refuseOption(`${flag} needs a path`);
  const stats = output === STANDARD_STREAM ? null : statOf(output);
  const isFolder = stats?.isDirectory() || output.endsWith('/') || output.endsWith(sep);
  if (inputs.length === 1 && !isFolder) return [checkSingleOutput(output, stats)];
  if (!isFolder && (stats || output === STANDARD_STREAM || /\.png$/i.test(output) || OTHER_FORMATS.test(extname(output)))) {
    refuseOption(`${inputs.length} files need a folder for -o, and ${output} names a file`);
  }
  if (inputs.includes(STANDARD_STREAM)) refuseOption('standard input has no name to give its picture: render it alone, with -o FILE.png');
  return pictureNames(inputs.map((input) => resolve(input))).map((name) => join(output, name));
}

function checkSingleOutput(output: string, stats: Stats | null): string {
  const extension = extname(output).toLowerCase();
  if (output === STANDARD_STREAM && process.stdout.isTTY) refuseOption('will not write a PNG to a terminal: redirect it, or give -o a file');
  if (stats?.isFile() && stats.size > 0 && extension !== '.png') refuseOption(`will not overwrite ${output}, which is not a .png file`);
  if (OTHER_FORMATS.test(extension)) refuseOption(`cannot write ${output}: the output is a PNG, so name it .png`);
  return output;
}

function commonFolder(files: readonly string[]): string {
  let folder = dirname(files[0]);
  for (const file of files) while (!file.startsWith(join(folder, sep)) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** The inputs' paths from the folder that holds them all. Names are told apart even on a file system that ignores case. */
function pictureNames(files: readonly string[]): string[] {
  const folder = commonFolder(files);
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  // A file on another Windows drive has no relative path, and keeps its letter as a folder.
  const paths = files.map((file) => parse(relative(folder, file).replace(/^(\w):\\/, '$1\\')));
  const stemUses = new Map<string, number>();
  for (const key of paths.map(({ dir, name }) => keyOf(join(dir, name)))) stemUses.set(key, (stemUses.get(key) ?? 0) + 1);
  const taken = new Set<string>();
  return paths.map(({ dir, name, base }) => {
    const stem = join(dir, stemUses.get(keyOf(join(dir, name))) === 1 ? name : base);
    let unique = stem;
    for (let number = 2; taken.has(keyOf(unique)); number++) unique = `${stem}-${number}`;
    taken.add(keyOf(unique));
    return `${unique}.png`;
  });
}
