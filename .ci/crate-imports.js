// A lint rule: a crate imports only earlier crates, and only through their index.ts.
import { dirname, relative, resolve, sep } from 'node:path';

const CRATES = [
  'geometry', 'diagnostics', 'perf', 'dom', 'style', 'text', 'layout', 'paint', 'raster', 'editing', 'page',
  'ui', 'inspect', 'web', 'node', 'shell', 'mcp', 'testing', 'vitest', 'cli', 'bench',
];
const FIRST_WITH_SYSTEM_ACCESS = CRATES.indexOf('node');
const CRATES_ROOT = resolve(import.meta.dirname, '../crates-ts');

const segmentsOf = (path) => relative(CRATES_ROOT, path).split(sep);

function faultOf(file, specifier) {
  const [crate] = segmentsOf(file);
  const rank = CRATES.indexOf(crate);
  if (rank < 0) return `"${crate}" is not in the list of crates in .ci/crate-imports.js`;
  if (specifier.startsWith('node:') && rank < FIRST_WITH_SYSTEM_ACCESS) {
    return `"${crate}" also runs in a browser: reach the system through the Host interface`;
  }
  if (!specifier.startsWith('.')) return null;
  const [target, ...rest] = segmentsOf(resolve(dirname(file), specifier));
  if (target === crate || target === '..') return null;
  if (CRATES.indexOf(target) > rank) return `"${crate}" may not import the later crate "${target}"`;
  return rest.join('/') === 'index.ts' ? null : `import "${target}" through its index.ts`;
}

function create(context) {
  const check = ({ source }) => {
    const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
    if (message) context.report({ node: source, message });
  };
  return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
}

export default { meta: { name: 'rinch' }, rules: { 'crate-imports': { create } } };
