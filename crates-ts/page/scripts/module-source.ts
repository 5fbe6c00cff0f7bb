// Node links modules in another realm only behind a flag, so a module is rewritten as a function. Its lines stay where they were.
import type * as Acorn from 'acorn';
import { parse } from 'acorn';

/** A name that a module takes from another; `imported` is null for its whole namespace. */
export interface Link {
  readonly specifier: string;
  readonly imported: string | null;
  readonly name: string;
}

export interface ModuleSource {
  /** The body of a function, in which `MODULE` names the module's own services. */
  readonly body: string;
  readonly specifiers: string[];
  readonly imports: Link[];
  readonly reexports: Link[];
  readonly starSpecifiers: string[];
  /** Exported names, with the variables behind them. */
  readonly exports: [name: string, variable: string][];
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const MODULE = '$module$';
const DEFAULT = '$default$';

const nameOf = (node: Acorn.Identifier | Acorn.Literal): string => (node.type === 'Identifier' ? node.name : String(node.value));

function boundNames(pattern: Acorn.Pattern | Acorn.AssignmentProperty | null): string[] {
  switch (pattern?.type) {
    case 'Identifier': return [pattern.name];
    case 'ObjectPattern': return pattern.properties.flatMap(boundNames);
    case 'ArrayPattern': return pattern.elements.flatMap(boundNames);
    case 'Property': return boundNames(pattern.value);
    case 'RestElement': return boundNames(pattern.argument);
    case 'AssignmentPattern': return boundNames(pattern.left);
    default: return [];
  }
}

/** Points each `import(…)` and `import.meta` at `holder`. */
function importEdits(program: Acorn.Program, holder: string): Edit[] {
  const edits: Edit[] = [];
  const pending: unknown[] = [program];
  while (pending.length > 0) {
    const node = pending.pop() as Acorn.AnyNode;
    const isImport = node.type === 'ImportExpression' || (node.type === 'MetaProperty' && node.meta.name === 'import');
    const text = node.type === 'MetaProperty' ? holder : `${holder}.import`;
    if (isImport) edits.push({ start: node.start, end: node.start + 'import'.length, text });
    for (const child of Object.values(node)) if (typeof child === 'object' && child !== null) pending.push(child);
  }
  return edits;
}

function applyEdits(code: string, edits: Edit[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, text } of edits.sort((first, second) => first.start - second.start)) {
    result += code.slice(at, start) + text + code.slice(start, end).replace(/[^\n]+/g, '');
    at = end;
  }
  return result + code.slice(at);
}

/** A classic script, with its calls of `import()` sent to `holder`. */
export function rewriteClassic(code: string, holder: string): string {
  return /\bimport\s*\(/.test(code) ? applyEdits(code, importEdits(parse(code, { ecmaVersion: 'latest' }), holder)) : code;
}

export function rewriteModule(code: string): ModuleSource {
  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  const module: ModuleSource = { body: '', specifiers: [], imports: [], reexports: [], starSpecifiers: [], exports: [] };
  const edits = [...importEdits(program, MODULE), ...program.body.flatMap((statement) => readStatement(statement, module))];
  return { ...module, body: applyEdits(code.replace(/^#!/, '//'), edits) };
}

/** Notes what a statement imports or exports, and gives the edits that leave plain code. */
function readStatement(statement: Acorn.Program['body'][number], module: ModuleSource): Edit[] {
  const { start, end } = statement;
  const specifier = 'source' in statement && statement.source ? String(statement.source.value) : null;
  if (specifier !== null) module.specifiers.push(specifier);
  switch (statement.type) {
    case 'ImportDeclaration':
      for (const each of statement.specifiers) {
        const whole = each.type === 'ImportDefaultSpecifier' ? 'default' : null;
        const imported = each.type === 'ImportSpecifier' ? nameOf(each.imported) : whole;
        module.imports.push({ specifier: specifier!, imported, name: each.local.name });
      }
      break;
    case 'ExportAllDeclaration':
      if (statement.exported) module.reexports.push({ specifier: specifier!, imported: null, name: nameOf(statement.exported) });
      else module.starSpecifiers.push(specifier!);
      break;
    case 'ExportNamedDeclaration': {
      for (const { local, exported } of statement.specifiers) {
        if (specifier === null) module.exports.push([nameOf(exported), nameOf(local)]);
        else module.reexports.push({ specifier, imported: nameOf(local), name: nameOf(exported) });
      }
      const { declaration } = statement;
      if (!declaration) break;
      const ids = declaration.type === 'VariableDeclaration' ? declaration.declarations.map(({ id }) => id) : [declaration.id];
      for (const name of ids.flatMap(boundNames)) module.exports.push([name, name]);
      return [{ start, end: declaration.start, text: '' }];
    }
    case 'ExportDefaultDeclaration': return readDefaultExport(statement, module);
    default: return [];
  }
  return [{ start, end, text: ';' }];
}

function readDefaultExport({ start, end, declaration }: Acorn.ExportDefaultDeclaration, module: ModuleSource): Edit[] {
  const isDeclaration = declaration.type === 'FunctionDeclaration' || declaration.type === 'ClassDeclaration';
  const name = isDeclaration ? declaration.id?.name : undefined;
  module.exports.push(['default', name ?? DEFAULT]);
  if (name) return [{ start, end: declaration.start, text: '' }];
  // The parentheses are new ones, for any that it had lie outside the expression's own range.
  return [{ start, end: declaration.start, text: `const ${DEFAULT} = (` }, { start: declaration.end, end, text: ');' }];
}
