import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeWholeFile } from '../../node/index.ts';

const HEADER = '# Reftests that are expected to fail, one a line. Version 1. `npm run wpt -- DIR --update` rewrites it.';

export function readExpectedFailures(path: string): Set<string> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').map((line) => line.trim()) : [];
  return new Set(lines.filter((line) => line !== '' && !line.startsWith('#')));
}

export function writeExpectedFailures(path: string, tests: Iterable<string>): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWholeFile(path, `${[HEADER, ...[...tests].sort()].join('\n')}\n`);
}
