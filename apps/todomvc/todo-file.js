import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

const isTodo = (todo) => typeof todo?.title === 'string' && typeof todo.completed === 'boolean';

/** Throws for a file that holds anything but todos, which saving would destroy. */
export function openTodoFile(path) {
  return {
    saved: existsSync(path) ? readTodos(path) : undefined,
    save: (state) => writeFileAtomic.sync(path, `${JSON.stringify(state, null, 2)}\n`),
  };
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
