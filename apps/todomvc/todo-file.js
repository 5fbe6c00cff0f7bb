import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

const isTodo = (todo) => typeof todo?.title === 'string' && typeof todo.completed === 'boolean';

/** Throws for a file that holds anything but todos, which saving would destroy. */
export function openTodoFile(path) {
  return {
    saved: existsSync(path) ? readTodos(path) : undefined,
    save: (state) => replaceFile(path, `${JSON.stringify(state, null, 2)}\n`),
  };
}

/** A write that fails, as on a full disk, leaves the old file whole. A link to it, and its mode, stay. */
function replaceFile(path, text) {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function readTodos(path) {
  try {
    const state = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (!Array.isArray(state?.todos) || !state.todos.every(isTodo)) throw new Error('expected { "todos": [{ "title", "completed" }] }');
    return state;
  } catch (cause) {
    throw new Error(`cannot read the todos in ${path}: ${cause.message}`, { cause });
  }
}
