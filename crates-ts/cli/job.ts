import { join, relative } from 'node:path';
import { messageOf } from '../diagnostics/index.ts';
import {
  type Diagnostic, FileRoot, guardedFetch, type NetworkLimits, openPage, type Page, type PageOptions, UNNAMED_DOCUMENT,
} from '../node/index.ts';

/** One document to open. It can be sent to a worker. */
export interface Job {
  /** As the user wrote it. */
  readonly input: string;
  readonly page: PageOptions;
  readonly network: NetworkLimits | null;
}

export interface Outcome<Result> {
  /** Null after an error. */
  readonly result: Result | null;
  readonly error: string | null;
  /** Each has a source, whose file is named as from the current directory. */
  readonly diagnostics: readonly Diagnostic[];
  readonly filesRead: readonly string[];
}

export const STANDARD_STREAM = '-';

export const inputName = (input: string): string => (input === STANDARD_STREAM ? '<stdin>' : input);

/** Opens the job's page for `use`. It never throws. */
export async function runJob<Result>(job: Job, use: (page: Page) => Promise<Result>): Promise<Outcome<Result>> {
  const filesRead: string[] = [];
  let page: Page | undefined;
  const diagnostics = (): Diagnostic[] => fromCurrentDirectory(page?.diagnostics ?? [], job);
  try {
    const fetch = job.network ? guardedFetch(job.network) : undefined;
    page = await openPage({ ...job.page, fetch, onFileRead: (path) => filesRead.push(path) });
    return { result: await use(page), error: null, diagnostics: diagnostics(), filesRead };
  } catch (error) {
    const [message, name] = [messageOf(error), inputName(job.input)];
    const isNamed = message.startsWith(`cannot read ${name}:`) || message.startsWith(`${name} `);
    return { result: null, error: isNamed ? message : `${name}: ${message}`, diagnostics: diagnostics(), filesRead };
  } finally {
    page?.close();
  }
}

export function fromCurrentDirectory(diagnostics: readonly Diagnostic[], { input, page }: Job): Diagnostic[] {
  let root = page.root?.toString();
  const locate = (file: string): string => {
    if (file === UNNAMED_DOCUMENT) return inputName(input);
    if (/^(?:https?|data|file):/.test(file)) return file;
    const path = join((root ??= FileRoot.defaultFor(input).path), file);
    return relative('.', path).startsWith('..') ? path : relative('.', path);
  };
  return diagnostics.map(({ code, message, source = { file: UNNAMED_DOCUMENT } }) => (
    { code, message, source: { ...source, file: locate(source.file) } }
  ));
}
