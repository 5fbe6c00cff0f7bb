import { Button, Icon, Select, Toolbar, Tooltip, h, onCleanup, onMount, signal, usePage } from 'rinch-ts/ui';

const BLOCKS = [
  { value: 'p', label: 'Paragraph' },
  { value: 'h1', label: 'Title' },
  { value: 'h2', label: 'Heading' },
  { value: 'blockquote', label: 'Quote' },
  { value: 'pre', label: 'Code' },
];
const HISTORY = [
  { command: 'undo', label: 'Undo', keys: 'Z', path: 'M5.5 3 2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7' },
  { command: 'redo', label: 'Redo', keys: 'Shift+Z', path: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3' },
];
const FORMATS = [
  { command: 'bold', label: 'Bold', keys: 'B', path: 'M4.5 7.7h4.7a2.9 2.9 0 0 1 0 5.8H4.5v-11h4a2.6 2.6 0 0 1 0 5.2' },
  { command: 'italic', label: 'Italic', keys: 'I', path: 'M6.5 2.7h6M3.5 13.3h6M9.7 2.7 6.3 13.3' },
  { command: 'underline', label: 'Underline', keys: 'U', path: 'M4.3 2.5V7a3.7 3.7 0 0 0 7.4 0V2.5M3 13.7h10' },
  { command: 'strikeThrough', label: 'Strikethrough', path: 'M2.5 8h11M11 4C9.5 1.5 3.5 2.5 5 6M11.3 10.3c.7 3.5-5.5 4.2-6.8 1.5' },
];
const LISTS = [
  { command: 'insertUnorderedList', label: 'Bulleted list', path: 'M6 4h8M6 8h8M6 12h8M2.3 4h.2M2.3 8h.2M2.3 12h.2' },
  { command: 'insertOrderedList', label: 'Numbered list', path: 'M7 4h7M7 8h7M7 12h7M2 3.3l1.2-.8v4M2 10c1.5-1.5 3 .5 0 3h2.3' },
];
const ALIGNMENTS = [
  { command: 'justifyLeft', label: 'Align left', path: 'M2.5 4h11M2.5 8h7M2.5 12h9' },
  { command: 'justifyCenter', label: 'Centre', path: 'M2.5 4h11M5 8h6M3.5 12h9' },
  { command: 'justifyRight', label: 'Align right', path: 'M2.5 4h11M6.5 8h7M4.5 12h9' },
];
const CLEAR = { command: 'removeFormat', label: 'Clear formatting', path: 'M3 3h9M8 3 5.5 13M10 9.5l3.5 3.5M13.5 9.5 10 13' };
const MODIFIER = process.platform === 'darwin' ? 'Cmd' : 'Ctrl';

const withKeys = (label, keys) => (keys ? `${label} (${MODIFIER}+${keys})` : label);

/** For a button's `mousedown`: the focus stays in the text. */
export const keepFocus = (event) => event.preventDefault();

/** `editable` gives the element that its commands edit. */
export function FormatBar({ editable }) {
  const { document } = usePage();
  const ask = useCommandQueries(document);
  const execute = (command, value) => {
    editable().focus({ preventScroll: true });
    document.execCommand(command, false, value);
    ask.again();
  };
  const button = ({ command, label, keys, path }, props) => h(Tooltip, { label: withKeys(label, keys), side: 'bottom' },
    h(Button, {
      variant: 'subtle',
      size: 'small',
      'aria-label': label,
      onMouseDown: keepFocus,
      onClick: () => execute(command),
      ...props,
    }, h(Icon, { path })));
  const toggle = (tool) => button(tool, { 'aria-pressed': ask.about(() => document.queryCommandState(tool.command)) });
  const historyButton = (tool) => button(tool, { disabled: ask.about(() => !document.queryCommandEnabled(tool.command)) });
  const block = ask.about(() => document.queryCommandValue('formatBlock'));
  const setBlock = (tag) => execute('formatBlock', tag);

  return h(Toolbar, { label: 'Formatting' },
    HISTORY.map(historyButton),
    h('hr'),
    h(Select, { 'aria-label': 'Block', options: BLOCKS, placeholder: 'Text', value: block, onChange: setBlock }),
    [FORMATS, LISTS, ALIGNMENTS].map((group) => [h('hr'), group.map(toggle)]),
    h('hr'),
    button(CLEAR));
}

/** `about(query)` gives a function that follows a query's answer as the text and the selection change. */
function useCommandQueries(document) {
  const changes = signal(0);
  const again = () => changes.update((count) => count + 1);
  for (const type of ['selectionchange', 'input']) {
    document.addEventListener(type, again);
    onCleanup(() => document.removeEventListener(type, again));
  }
  onMount(again);
  const about = (query) => () => {
    changes();
    return query();
  };
  return { again, about };
}
