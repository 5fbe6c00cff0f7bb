import { Console } from 'node:console';

let errorConsole: Console | undefined;

/** Through a console, which ignores a closed pipe where the stream itself would end the program. */
export function printToStandardError(line: string): void {
  (errorConsole ??= new Console({ stdout: process.stderr, colorMode: false })).log('%s', line);
}
