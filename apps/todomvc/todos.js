import { memo, signal } from 'rinch-ts/ui';

export const FILTERS = {
  All: () => true,
  Active: (todo) => !todo.completed(),
  Completed: (todo) => todo.completed(),
};

/** A todo's fields are signals, so that a change to one touches only its own row. */
const createTodo = ({ title, completed }) => ({ title: signal(title, 'title'), completed: signal(completed, 'completed') });

export function createTodos(saved) {
  const all = signal((saved?.todos ?? []).map(createTodo), 'todos');
  const filter = signal(Object.hasOwn(FILTERS, saved?.filter) ? saved.filter : 'All', 'filter');
  const remove = (todo) => all.set(all().filter((each) => each !== todo));
  return {
    filter,
    shown: memo(() => all().filter(FILTERS[filter()])),
    count: memo(() => all().length),
    activeCount: memo(() => all().filter(FILTERS.Active).length),
    remove,
    add(text) {
      if (text.trim() !== '') all.set([...all(), createTodo({ title: text.trim(), completed: false })]);
    },
    rename(todo, text) {
      if (text.trim() === '') remove(todo);
      else todo.title.set(text.trim());
    },
    completeAll: (completed) => all().forEach((todo) => todo.completed.set(completed)),
    clearCompleted: () => all.set(all().filter(FILTERS.Active)),
    toJSON: () => ({ filter: filter(), todos: all().map((todo) => ({ title: todo.title(), completed: todo.completed() })) }),
  };
}
