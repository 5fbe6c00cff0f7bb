import { Badge, Button, Checkbox, Drawer, Icon, Loader, Modal, Select, Tabs, TextInput, Tooltip, drag, h, signal } from 'rinch-ts/ui';

const PLUS = 'M8 3.5v9M3.5 8h9';
const GRIP = 'M6 4h.01M10 4h.01M6 8h.01M10 8h.01M6 12h.01M10 12h.01';

const row = (...children) => h('div', { class: 'row' }, children);
const pair = (...children) => h('div', { class: 'pair' }, children);
const caption = (...children) => h('p', { class: 'caption' }, children);

export function Card({ title, note, children }) {
  return h('section', { class: 'card', 'aria-label': title }, h('header', null, h('h2', null, title), h('span', null, note)), children);
}

export function Buttons() {
  const clicks = signal(0);
  const button = (props, ...children) => h(Button, { ...props, onClick: () => clicks.update((count) => count + 1) }, children);
  return h(Card, { title: 'Button', note: () => `${clicks()} ${clicks() === 1 ? 'click' : 'clicks'}` },
    row(button({}, 'Filled'), button({ variant: 'outline' }, 'Outline'), button({ variant: 'subtle' }, 'Subtle')),
    row(button({ variant: 'danger' }, 'Danger'), button({ disabled: true }, 'Disabled')),
    row(button({ size: 'small' }, h(Icon, { path: PLUS }), 'Small'), button({ size: 'small', variant: 'outline' }, 'Small outline')));
}

export function TextInputs() {
  const name = signal('frame-budget');
  const port = signal('80a');
  const isPort = () => /^\d+$/.test(port()) && Number(port()) >= 1 && Number(port()) <= 65535;
  return h(Card, { title: 'TextInput', note: 'Labels and errors' },
    pair(
      h(TextInput, { label: 'Project', value: name, description: () => `${24 - name().length} characters left`, maxlength: 24 }),
      h(TextInput, { label: 'Port', value: port, description: 'Looks right', error: () => !isPort() && 'Use 1 to 65535' })),
    h(TextInput, { 'aria-label': 'Search', type: 'search', placeholder: 'Search the docs' }));
}

export function Selects() {
  const scale = signal(2);
  const scales = [1, 1.5, 2, 3].map((value) => ({ value, label: `${value}×` }));
  const layouts = ['Block', 'Flex', 'Grid', 'Table', { value: 'Masonry', label: 'Masonry', disabled: true }];
  return h(Card, { title: 'Select', note: 'Type to choose' },
    pair(
      h(Select, { label: 'Layout', options: layouts, value: 'Grid' }),
      h(Select, { label: 'Scale', options: scales, value: scale, description: () => `${800 * scale()} × ${600 * scale()} pixels` })),
    h(Select, { 'aria-label': 'Font', options: ['Inter', 'JetBrains Mono'], placeholder: 'Choose a font' }));
}

export function Checkboxes() {
  const stages = [['Style', true], ['Layout', true], ['Paint', false]].map(([label, isOn]) => ({ label, checked: signal(isOn) }));
  const count = () => stages.filter(({ checked }) => checked()).length;
  return h(Card, { title: 'Checkbox', note: () => `${count()} of ${stages.length}` },
    h('div', { class: 'checks' },
      h(Checkbox, {
        label: 'Count every stage',
        checked: () => count() === stages.length,
        indeterminate: () => count() > 0 && count() < stages.length,
        onChange: (isOn) => stages.forEach(({ checked }) => checked.set(isOn)),
      }),
      stages.map((stage) => h(Checkbox, { ...stage, class: 'nested' }))));
}

export function TabbedPanels() {
  const tab = (label, text) => ({ value: label, label, content: caption(text) });
  return h(Card, { title: 'Tabs', note: 'Arrows, Home and End' },
    h(Tabs, {
      label: 'Stages of a frame',
      tabs: [
        tab('Style', 'A change of class restyles only the elements that some selector says it can reach.'),
        tab('Layout', 'Layout stops climbing as soon as a box comes out the same size as before.'),
        tab('Paint', 'Only the rectangles where something was, or now is, are painted again.'),
        { value: 'Script', label: 'Script', disabled: true },
      ],
    }));
}

export function Overlays() {
  const [isRenaming, isSyncing] = [signal(false), signal(false)];
  const [name, draft] = [signal('scroll-500-rows'), signal('')];
  const startRenaming = () => {
    draft.set(name());
    isRenaming.set(true);
  };
  const rename = (event) => {
    event.preventDefault();
    name.set(draft());
    isRenaming.set(false);
  };
  return h(Card, { title: 'Modal, Drawer, Tooltip', note: 'Escape closes' },
    caption('Each is in the top layer. A modal keeps the focus until it closes, and then gives it back.'),
    caption('Baseline: ', h('code', null, name)),
    row(
      h(Button, { variant: 'outline', onClick: startRenaming }, 'Modal'),
      h(Button, { variant: 'outline', onClick: () => isSyncing.set(true) }, 'Drawer'),
      h(Tooltip, { label: 'Shown on hover and on focus', side: 'bottom' }, h(Button, { variant: 'outline' }, 'Tooltip'))),
    h(Modal, {
      open: isRenaming,
      title: 'Rename the baseline',
      footer: [
        h(Button, { variant: 'outline', onClick: () => isRenaming.set(false) }, 'Cancel'),
        h(Button, { type: 'submit', form: 'rename', disabled: () => draft().trim() === '' }, 'Rename'),
      ],
    }, h('form', { id: 'rename', onSubmit: rename }, h(TextInput, { label: 'Name', value: draft, description: 'Enter renames it.' }))),
    h(Drawer, { open: isSyncing, title: 'A loader in a drawer' },
      h('div', { class: 'waiting' }, h(Loader, { size: 'large' }), caption('It asks for frames only while the drawer is open.'))));
}

export function Status() {
  // They rest at first, so that the gallery is idle.
  const isTurning = signal(false);
  const badges = { accent: 'New', neutral: 'Idle', success: 'Exact', warning: 'Moved', danger: 'Stale' };
  const style = { animationPlayState: () => (isTurning() ? 'running' : 'paused') };
  return h(Card, { title: 'Badge, Loader', note: 'Five tones, three sizes' },
    row(Object.entries(badges).map(([tone, text]) => h(Badge, { tone }, text))),
    h('div', { class: 'row loaders' },
      ['small', 'medium', 'large'].map((size) => h(Loader, { size, style })),
      h(Checkbox, { label: 'Turning', checked: isTurning })));
}

export function Dragging() {
  const place = signal({ x: 24, y: 24 });
  let chip, start, limits;
  const within = (value, limit) => Math.round(Math.max(0, Math.min(limit, value)));
  const handlers = drag({
    onStart() {
      start = place();
      limits = { x: chip.parentElement.clientWidth - chip.offsetWidth, y: chip.parentElement.clientHeight - chip.offsetHeight };
    },
    onMove: ({ dx, dy }) => place.set({ x: within(start.x + dx, limits.x), y: within(start.y + dy, limits.y) }),
  });
  const style = { translate: () => `${place().x}px ${place().y}px` };
  return h(Card, { title: 'Drag', note: () => `${place().x}, ${place().y}` },
    h('div', { class: 'pad' },
      h(Button, { ...handlers, class: 'chip', style, ref: (element) => (chip = element) }, h(Icon, { path: GRIP }), 'Drag me')));
}
