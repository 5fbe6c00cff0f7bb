import { readFileSync } from 'node:fs';
import { Button, Icon, Select, Theme, Tooltip, h, signal, usePage } from 'rinch-ts/ui';
import { Buttons, Card, Checkboxes, Dragging, Overlays, Selects, Status, TabbedPanels, TextInputs } from './cards.js';

const STYLES = readFileSync(new URL('gallery.css', import.meta.url), 'utf8');
const ACCENTS = {
  Indigo: 'light-dark(#4f46e5, #8f96ff)',
  Blue: 'light-dark(#0b66d0, #6cb2ff)',
  Teal: 'light-dark(#0b7a75, #4fd1c5)',
  Orange: 'light-dark(#c2480c, #ffa066)',
  Pink: 'light-dark(#c2257a, #ff8cc6)',
};
const RADII = [{ value: '2px', label: 'Square' }, { value: '8px', label: 'Rounded' }, { value: '14px', label: 'Soft' }];
const SCHEMES = [{ value: 'system', label: 'System' }, { value: 'light', label: 'Light' }, { value: 'dark', label: 'Dark' }];
const MOON = 'M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z';
const LOGO = 'M3.5 12.5v-4M8 12.5v-9M12.5 12.5v-6';

export function Gallery() {
  const scheme = signal('system');
  const accent = signal(ACCENTS.Indigo);
  const radius = signal('8px');
  return h(Theme, { scheme, accent, radius },
    h('style', null, STYLES),
    h(Header, { scheme }),
    h('main', null,
      [Buttons, TextInputs, Selects, Checkboxes, TabbedPanels, Overlays, Status, Dragging].map((card) => h(card)),
      h(ThemeCard, { scheme, accent, radius })));
}

function Header({ scheme }) {
  const systemIsDark = usePage().window.matchMedia('(prefers-color-scheme: dark)');
  const toggle = () => {
    const isDark = scheme() === 'system' ? systemIsDark.matches : scheme() === 'dark';
    scheme.set(isDark ? 'light' : 'dark');
  };
  return h('header', { class: 'masthead' },
    h('span', { class: 'logo' }, h(Icon, { path: LOGO })),
    h('h1', null, 'rinch-ts'),
    h('p', null, 'Components, laid out and painted without a browser'),
    h(Tooltip, { label: 'Switch between light and dark', side: 'bottom' },
      h(Button, { id: 'scheme', variant: 'outline', size: 'small', onClick: toggle }, h(Icon, { path: MOON }), 'Theme')));
}

function ThemeCard({ scheme, accent, radius }) {
  const swatch = ([name, color]) => h('input', {
    type: 'radio',
    name: 'accent',
    class: 'swatch',
    'aria-label': name,
    style: { color },
    checked: () => accent() === color,
    onChange: () => accent.set(color),
  });
  return h(Card, { title: 'Theme', note: 'Custom properties' },
    h('div', { class: 'row swatches', role: 'radiogroup', 'aria-label': 'Accent' }, Object.entries(ACCENTS).map(swatch)),
    h('div', { class: 'pair' },
      h(Select, { label: 'Scheme', options: SCHEMES, value: scheme }),
      h(Select, { label: 'Corners', options: RADII, value: radius })));
}
