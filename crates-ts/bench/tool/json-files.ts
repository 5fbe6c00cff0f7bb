import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { writeWholeFile } from '../../node/index.ts';
import { z } from 'zod';
import { messageOf } from './command-line.ts';

export function readJson<Schema extends z.ZodType>(path: string, schema: Schema): z.infer<Schema> {
  try {
    return schema.parse(JSON.parse(legacyHookDecode(readFileSync(path))));
  } catch (error) {
    throw new Error(`cannot use ${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

export function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWholeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
