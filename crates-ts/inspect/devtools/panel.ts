import { COUNTER_TABLE, type CounterName, type FrameStats, formatExplanation } from '../../perf/index.ts';
import { Button, type Child, type Signal, Tabs, Theme, h, memo } from '../../ui/index.ts';
import { type ElementDetails, ElementView } from './element-details.ts';
import { FrameGraph } from './frame-graph.ts';
import { PANEL_STYLES } from './panel-styles.ts';

export type TabName = 'causes' | 'counters' | 'element';

export interface PanelState {
  readonly frames: Signal<readonly FrameStats[]>;
  /** Null while the panel follows the latest frame. */
  readonly pinned: Signal<FrameStats | null>;
  readonly tab: Signal<TabName>;
  readonly isFlashing: Signal<boolean>;
  readonly isPicking: Signal<boolean>;
  readonly details: Signal<ElementDetails | null>;
  setPicking(isPicking: boolean): void;
}

const note = (text: string): Child => h('p', { class: 'note' }, text);
const NO_FRAME = 'The app has run no frame since DevTools opened. Use it, and its frames appear here.';

function causesOf({ explanation }: FrameStats): Child {
  if (!explanation) return note('Explaining was switched off for this frame.');
  const classOf = (line: string): string => (!line.startsWith(' ') ? 'cause' : line.startsWith('  wasted') ? 'detail waste' : 'detail');
  return formatExplanation(explanation).split('\n').map((line) => h('div', { class: classOf(line) }, line.trim()));
}

function countersOf(frame: FrameStats): Child {
  return Object.entries(COUNTER_TABLE).filter(([stage]) => stage !== 'Time').map(([stage, counters]) => {
    const names = (Object.keys(counters) as CounterName[]).filter((name) => frame.get(name) !== 0);
    const rows = names.map((name) =>
      h('div', { class: 'pair count' }, h('span', null, name), h('span', null, frame.get(name).toLocaleString('en-US'))));
    return names.length > 0 && [h('h3', null, stage), rows];
  });
}

export function Panel({ state }: { readonly state: PanelState }): Child {
  const { frames, pinned, tab, isFlashing, isPicking, details } = state;
  const shown = memo(() => pinned() ?? frames().at(-1));
  const toggle = (label: string, isOn: () => boolean, onClick: () => void): Child =>
    h(Button, { variant: 'outline', size: 'small', 'aria-pressed': () => String(isOn()), onClick }, label);
  /** A tab that is hidden does not follow the frames. */
  const ofFrame = (name: TabName, view: (frame: FrameStats) => Child) => (): Child => {
    const frame = tab() === name ? shown() : undefined;
    return frame ? view(frame) : note(NO_FRAME);
  };
  const ofElement = (): Child => {
    const picked = details();
    return picked ? ElementView(picked) : note('Press "Pick element", and then click one in the app.');
  };
  const tabs = [
    { value: 'causes', label: 'Causes', content: h('div', { id: 'causes' }, ofFrame('causes', causesOf)) },
    { value: 'counters', label: 'Counters', content: h('div', { id: 'counters' }, ofFrame('counters', countersOf)) },
    { value: 'element', label: 'Element', content: h('div', { id: 'element' }, ofElement) },
  ] as const;
  return h(Theme, null,
    h('style', null, PANEL_STYLES),
    h('header', null,
      h('h1', null, () => (shown() ? `Frame ${shown()?.index}` : 'No frames yet')),
      toggle('Latest', () => pinned() === null, () => pinned.set(pinned() ? null : (shown() ?? null))),
      toggle('Flash paint', isFlashing, () => isFlashing.set(!isFlashing())),
      toggle('Pick element', isPicking, () => state.setPicking(!isPicking()))),
    h(FrameGraph, { frames, shown, onPick: pinned.set }),
    h(Tabs<TabName>, { tabs, value: tab, label: 'Views' }));
}
