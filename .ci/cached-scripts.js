// Splits each large chunk of the bundle into a script, whose compiled form can be cached, and a module that passes it its imports.
// crates-ts/node/code-cache.ts runs the scripts. This reads esbuild's output, where each import and export starts a line.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const LARGE = 40_000;
const IMPORT = /^import (?:(\{[^}]*\}|\w+|\* as \w+) from )?"[^"]+";$/gm;
const EXPORT = /^export \{([^}]*)\};$/m;

/** `a, b as c` gives `[['a', 'a'], ['b', 'c']]`. */
function namesIn(list) {
  const entries = list.replace(/[{}]/g, '').split(',').map((entry) => entry.trim()).filter(Boolean);
  return entries.map((entry) => entry.split(' as ')).map(([from, to = from]) => [from, to]);
}

function split(path, banner) {
  const source = readFileSync(path, 'utf8').replace(banner, '');
  const imports = [...source.matchAll(IMPORT)];
  const imported = imports.flatMap(([, list = '']) => namesIn(list).map(([, local]) => local));
  const exported = namesIn(EXPORT.exec(source)[1]);
  // The module copies the script's values once, so a library that starts on demand must start now.
  const starts = exported.filter(([local]) => local.startsWith('init_')).map(([local]) => `${local}();`).join(' ');
  // Lines keep their numbers, for the source map.
  const body = source
    .replace(IMPORT, (statement) => statement.replace(/.+/g, ''))
    .replace(EXPORT, () => `${starts} return { ${exported.map(([local, name]) => `${name}: ${local}`).join(', ')} };`)
    .replace(/\bimport\.meta\b/g, 'importMeta')
    .replace(/(?<![.\w])import\(/g, 'importLater(')
    // One wide character, as in a regular expression, would double the size of the whole source in memory.
    .replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const script = path.replace(/\.js$/, '.script.js');
  writeFileSync(script, `(function (require, importMeta, importLater, ${imported.join(', ')}) { 'use strict';${body}})\n`);
  writeFileSync(path, [
    banner,
    "import { runScript as runCachedScript } from './code-cache.js';",
    ...imports.map(([statement]) => statement),
    `const values = runCachedScript(new URL('./${basename(script)}', import.meta.url).href)(`,
    `  require, import.meta, (specifier) => import(specifier), ${imported.join(', ')});`,
    `export const { ${exported.map(([, name]) => name).join(', ')} } = values;\n`,
  ].join('\n'));
}

/** A script could not pass on the later values of an `export let`. */
const hasLiveExport = (input) => input.startsWith('crates-ts/') && /^export let /m.test(readFileSync(input, 'utf8'));

export function splitLargeChunks({ outputs }, banner) {
  for (const [path, { bytes, inputs }] of Object.entries(outputs)) {
    if (/chunk-\w+\.js$/.test(path) && bytes > LARGE && !Object.keys(inputs).some(hasLiveExport)) split(path, banner);
  }
}
