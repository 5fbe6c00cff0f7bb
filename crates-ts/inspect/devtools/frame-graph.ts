import type { FrameStats } from '../../perf/index.ts';
import { type Accessor, type Child, For, h } from '../../ui/index.ts';

export const MOST_FRAMES = 120;
/** In milliseconds. Heights follow the square root of the time, so that a frame of 0.2 ms shows beside one of 30. */
const TOP = 33;
const GUIDES = [1, 4, 16.7];
const STAGES = ['style', 'layout', 'paint', 'present'] as const;

const timeIn = (frame: FrameStats, stage: (typeof STAGES)[number]): number => frame.get(`time_${stage}_ns`) / 1e6;
const heightOf = (time: number): string => `${(100 * Math.sqrt(Math.min(1, time / TOP))).toFixed(1)}%`;
const timeOf = (frame: FrameStats): number => STAGES.reduce((sum, stage) => sum + timeIn(frame, stage), 0);

export interface FrameGraphProps {
  readonly frames: Accessor<readonly FrameStats[]>;
  readonly shown: Accessor<FrameStats | undefined>;
  readonly onPick: (frame: FrameStats) => void;
}

export function FrameGraph({ frames, shown, onPick }: FrameGraphProps): Child {
  const bar = (frame: FrameStats): Child => {
    const time = timeOf(frame);
    const parts = STAGES.map((stage) => h('i', { class: stage, style: `flex-grow: ${time > 0 ? (100 * timeIn(frame, stage)) / time : 0}` }));
    const isShown = (): string => String(shown() === frame);
    const props = { class: 'frame', 'aria-label': `Frame ${frame.index}`, 'aria-pressed': isShown, onClick: () => onPick(frame) };
    return h('button', props, h('span', { style: `height: ${heightOf(time)}` }, parts));
  };
  const legend = (stage: (typeof STAGES)[number]): Child => h('span', null, h('i', { class: stage }), () => {
    const frame = shown();
    return frame ? `${stage} ${timeIn(frame, stage).toFixed(2)} ms` : stage;
  });
  return [
    h('div', { class: 'graph' },
      GUIDES.map((time) => h('div', { class: 'guide', style: `bottom: ${heightOf(time)}` }, `${time} ms`)),
      h('div', { class: 'frames' }, h(For<FrameStats>, { each: frames }, bar))),
    h('div', { class: 'legend' }, STAGES.map(legend)),
  ];
}
