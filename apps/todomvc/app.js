// node apps/todomvc/app.js [FILE]
import { homedir } from 'node:os';
import { join } from 'node:path';
import { run } from 'rinch-ts/shell';
import { h } from 'rinch-ts/ui';
import { openTodoFile } from './todo-file.js';
import { TodoApp } from './todo-app.js';

const { saved, save } = openTodoFile(process.argv[2] ?? join(homedir(), '.rinch-todos.json'));
await run(() => h(TodoApp, { saved, save }), { title: 'Todos', width: 720, height: 640 });
