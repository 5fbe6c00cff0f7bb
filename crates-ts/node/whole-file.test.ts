import { chmodSync, lstatSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeWholeFile } from './whole-file.ts';

test('a file is replaced through its link, and keeps its mode', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old');
  chmodSync(file, 0o660);
  symlinkSync(file, link);
  writeWholeFile(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(['new', 0o660, true]);
  expect(readdirSync(folder).sort()).toEqual(['file', 'link']);
});
