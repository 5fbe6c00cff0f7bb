import { Button, Icon, TextInput, VirtualList, h, signal } from 'rinch-ts/ui';
import { Markdown } from '../markdown/markdown.js';
import { MarkdownStream } from '../markdown/stream.js';

const ARROW_UP = 'M8 13V3M3.5 7.5L8 3l4.5 4.5';

/** A reply that is complete is parsed only when it comes into view. */
function messageRow({ isQuestion, text, stream }) {
  if (isQuestion) return h('div', { class: 'message question' }, h('p', null, text));
  return h('div', { class: 'message' }, h(Markdown, { stream: stream ?? MarkdownStream.of(text) }));
}

/** A message has an `id`, and either a `text`, perhaps with `isQuestion`, or a `stream`. */
export function Chat({ messages, onSend }) {
  const draft = signal('');
  let list;
  const send = (event) => {
    event.preventDefault();
    if (draft().trim() === '') return;
    onSend(draft().trim());
    draft.set('');
    list.scrollToEnd();
  };
  return h('div', { class: 'chat' },
    h(VirtualList, {
      role: 'log',
      'aria-label': 'Messages',
      each: messages,
      key: (message) => message.id,
      estimatedHeight: 120,
      followTail: true,
      ref: (handle) => (list = handle),
    }, messageRow),
    h('form', { onSubmit: send },
      h(TextInput, { value: draft, placeholder: 'Ask for a report', 'aria-label': 'Message' }),
      h(Button, { type: 'submit', 'aria-label': 'Send' }, h(Icon, { path: ARROW_UP }))));
}
