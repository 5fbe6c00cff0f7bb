import { readFileSync } from 'node:fs';
import { Button, Drawer, Icon, Theme, h, onMount, signal } from 'rinch-ts/ui';
import { FormatBar, keepFocus } from './format-bar.js';

const readBeside = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const STYLES = readBeside('editor.css');
const SAMPLE = readBeside('sample.html');
const CODE = 'M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5';

const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function Editor({ html = SAMPLE }) {
  const text = signal('');
  const source = signal('');
  const showsSource = signal(false);
  let paper;
  const readText = () => text.set(paper.innerText);
  const showSource = () => {
    source.set(paper.innerHTML);
    showsSource.set(true);
  };
  onMount(() => {
    paper.innerHTML = html;
    paper.focus();
    readText();
  });

  return h(Theme, null,
    h('style', null, STYLES),
    h('header', null,
      h(FormatBar, { editable: () => paper }),
      h(Button, { variant: 'outline', size: 'small', onMouseDown: keepFocus, onClick: showSource }, h(Icon, { path: CODE }), 'HTML')),
    h('main', null, h('div', {
      class: 'paper',
      contenteditable: true,
      role: 'textbox',
      'aria-multiline': true,
      'aria-label': 'Document',
      ref: (element) => (paper = element),
      onInput: readText,
    })),
    h('footer', null,
      h('span', null, () => counted(text().match(/\S+/g)?.length ?? 0, 'word')),
      h('span', null, () => counted([...text().replaceAll('\n', '')].length, 'character'))),
    h(Drawer, { open: showsSource, title: 'HTML', class: 'source' }, h('pre', null, source)));
}
