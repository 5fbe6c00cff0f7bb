import type { SourceLocation } from '../../diagnostics/index.ts';

/** Where the program called the engine. */
export interface CallSite {
  readonly source: SourceLocation;
  /** The engine's function that it called, as the stack names it: `get offsetHeight`. */
  readonly entry: string;
}

interface StackFrame {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

const DEEPEST_STACK = 64;
/** V8 writes `at name (file:1:2)`, and other engines `name@file:1:2`. */
const STACK_FRAME = /^\s*(?:at (?:async )?(?:(.*?) \()?|(.*?)@)(.+?):(\d+):\d+\)?$/;
/** Whoever called these did not make the change: `Tracer.runTriggered` and `Page.render`. */
const BOUNDARY = /\.(?:runTriggered|render)$/;
const NOT_THE_PROGRAM = /^node:|^wasm:|[\\/]node_modules[\\/]/;

function* stackFrames(): Generator<StackFrame> {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = DEEPEST_STACK;
  // The text, unlike the raw call sites, has been through the runtime's source maps.
  const { stack = '' } = new Error('call site');
  Error.stackTraceLimit = stackTraceLimit;
  for (const line of stack.split('\n')) {
    const match = STACK_FRAME.exec(line);
    if (match) yield { name: match[1] ?? match[2] ?? '', file: match[3], line: Number(match[4]) };
  }
}

/** One stack may name modules by URL and scripts by path. */
function pathOf(file: string): string {
  return file.startsWith('file://') ? decodeURIComponent(file).replace(/^file:\/\/(?:\/(?=\w:))?/, '') : file.replaceAll('\\', '/');
}

/** Source maps may put some of the bundle's frames among the sources, and leave others. */
function foldersAround(ownPath: string): string[] {
  const folder = ownPath.replace(/(?:perf\/causes\/)?[^/]+$/, '');
  const root = /^(.*\/)(?:dist|crates-ts)\/$/.exec(folder)?.[1];
  return root === undefined ? [folder] : [`${root}dist/`, `${root}crates-ts/`];
}

/** Null when no line of the program is on the stack, as for a hover in a window. */
export function findCallSite(): CallSite | null {
  let engineFolders: readonly string[] | undefined;
  let entry = '';
  for (const { name, file, line } of stackFrames()) {
    const path = pathOf(file);
    // The first frame is this file's.
    engineFolders ??= foldersAround(path);
    if (engineFolders.some((folder) => path.startsWith(folder))) {
      if (BOUNDARY.test(name)) return null;
      entry = name;
    } else if (!NOT_THE_PROGRAM.test(file)) return { source: { file, line }, entry };
  }
  return null;
}

/** As in `offsetHeight read` or `focus() called`. */
export function describeEntry(entry: string): string {
  const accessor = /\b(get|set) (\w+)/.exec(entry);
  if (accessor) return `${accessor[2]} ${accessor[1] === 'get' ? 'read' : 'set'}`;
  const name = /(\w+)\]?$/.exec(entry)?.[1];
  return name === undefined || name === 'get' || name === 'getPropertyValue' ? 'a computed style read' : `${name}() called`;
}
