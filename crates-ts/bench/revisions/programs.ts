import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** What the program printed. If it fails, the error holds what it said. */
export async function runProgram(program: string, args: readonly string[], cwd = '.'): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity })).stdout;
}
