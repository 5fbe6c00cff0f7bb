import { z } from 'zod';
import { RinchError, type SourceLocation } from '../../diagnostics/index.ts';
import type { Page } from '../../page/index.ts';
import { COUNTER_TABLE, type Cause, type FrameExplanation, formatExplanation } from '../../perf/index.ts';
import { command } from './command.ts';
import { OFFSET, PAGING, clip, pageOf, withMore } from './paging.ts';

const COUNTS = z.record(z.string(), z.number());
const COUNTER_LIST = Object.values(COUNTER_TABLE).flatMap(Object.entries).map(([name, meaning]) => `${name}: ${meaning}`).join('\n');
const LONGEST_ACCOUNT = 3000;
const MOST_CAUSES_TOLD = 8;

const EXPLAINED_FRAME = z.object({ frame: z.int(), text: z.string(), full_repaint: z.string().optional(), causes: z.int() });
const CAUSE = z.object({
  kind: z.string(),
  summary: z.string(),
  times: z.int(),
  because: z.array(z.string()).describe('The signal, event and input that led to it, nearest first'),
  rules: z.array(z.string()),
  work: COUNTS.describe("Its share of the counters. Those of a frame's causes add up to the frame's"),
});

const placed = (text: string, source: SourceLocation | null): string =>
  clip(text) + (source ? ` (${clip(source.file)}${source.line ? `:${source.line}` : ''})` : '');

function describeFrame(explanation: FrameExplanation): z.infer<typeof EXPLAINED_FRAME> {
  const { frame, causes, fullRepaint } = explanation;
  const text = clip(formatExplanation(explanation, { mostCauses: MOST_CAUSES_TOLD }), LONGEST_ACCOUNT);
  return { frame, text, full_repaint: fullRepaint ?? undefined, causes: causes.length };
}

function describeCause({ kind, summary, source, times, triggers, effects, work }: Cause): z.infer<typeof CAUSE> {
  const rules = new Set(effects.flatMap((effect) => effect.rules).map((rule) => placed(rule.name, rule.source)));
  const because = triggers.map((trigger) => placed(trigger.summary, trigger.source));
  return { kind, summary: placed(summary, source), times, because: because.slice(0, 6), rules: [...rules].slice(0, 6), work };
}

function tracedFrame({ explanations }: Page, frame: number): FrameExplanation {
  const found = explanations.find((each) => each.frame === frame);
  if (found) return found;
  throw new RinchError('no-match', `frame ${frame} was not traced, or is no longer kept: perf_explain without frame lists those that are`);
}

export const PERF_COMMANDS = {
  perf_stats: command({
    description: 'Every counter of work, exactly. To measure one interaction: perf_stats(reset: true), the input, wait_frame(), '
      + `perf_stats(), and read total. The counters:\n${COUNTER_LIST}`,
    changes: 'counters',
    input: z.strictObject({ reset: z.boolean().default(false).describe('Zero the counters after reading them') }),
    output: z.object({
      frames: z.int().describe('Frames that ended since the last reset'),
      last_frame: COUNTS.describe('The last frame that ended'),
      current_frame: COUNTS.describe('The frame in progress'),
      total: COUNTS.describe('All since the last reset, the frame in progress included'),
    }),
    run({ page: { perf } }, { reset }) {
      const stats = {
        frames: perf.frames,
        last_frame: perf.lastFrame().toJSON(),
        current_frame: perf.frame().toJSON(),
        total: perf.total().toJSON(),
      };
      if (reset) perf.reset();
      return stats;
    },
  }),

  wait_frame: command({
    description: 'Returns once all changes so far are drawn; at once if the page is idle. It asks for no frame of its own.',
    changes: 'nothing',
    input: z.strictObject({}),
    output: z.object({
      frames: z.int().describe('Frames that ended since the last reset'),
      idle: z.boolean().describe('False while an animation wants more frames: see advance_clock'),
    }),
    async run({ page, driver }) {
      await driver.settle();
      return { frames: page.perf.frames, idle: !page.needsFrame };
    },
  }),

  perf_explain: command({
    description: 'Says why frames were expensive: their work traced to the changes, rules and lines behind it, the newest frame and '
      + 'the largest cause first. The first call starts the tracing; then repeat the interaction and call it again. '
      + 'It covers the latest frames since perf_stats(reset: true), and changes no count.',
    changes: 'counters',
    input: z.strictObject({
      enable: z.boolean().default(true).describe('False stops the tracing, after this reply'),
      frame: z.int().optional().describe('List every cause of this frame, with all its counters'),
      offset: OFFSET,
    }),
    output: z.object({
      tracing: z.boolean(),
      frames: z.array(EXPLAINED_FRAME).optional(),
      causes: z.array(CAUSE).optional(),
      note: z.string().optional(),
      ...PAGING,
    }),
    async run({ page, driver }, { enable: tracing, frame, offset }) {
      await driver.settle();
      const { explanations } = page;
      const chosen = frame === undefined ? null : tracedFrame(page, frame);
      if (tracing !== page.isExplaining) page.explain(tracing);
      if (chosen) {
        const [causes, paging] = pageOf(chosen.causes, describeCause, { offset, what: 'causes' });
        return { tracing, causes, ...paging };
      }
      const [frames, paging] = pageOf(explanations.toReversed(), describeFrame, { offset, what: 'frames' });
      const whenEmpty = tracing ? 'Tracing is on, and no frame has had work yet: interact, then call this again.' : 'Tracing is off.';
      const note = explanations.length === 0 ? whenEmpty : 'Pass frame for all the causes of one, with all their counters.';
      return { tracing, frames, note, ...paging };
    },
    format(result) {
      const { frames, note = '' } = result;
      return frames ? withMore([...frames.map(({ frame, text }) => `frame ${frame}\n${text}`), note], result) : JSON.stringify(result);
    },
  }),
};
