import { z } from 'zod';
import { COUNTER_TABLE, type Explanation, formatExplanation } from '../../perf/index.ts';
import { command } from './command.ts';
import { OFFSET, PAGING, clip, pageOf, withMore } from './paging.ts';

const COUNTS = z.record(z.string(), z.number());
const COUNTER_LIST = Object.values(COUNTER_TABLE).flatMap(Object.entries).map(([name, meaning]) => `${name}: ${meaning}`).join('\n');
const LONGEST_CAUSE = 2500;

const CAUSE = z.object({
  frame: z.int(),
  kind: z.string(),
  text: z.string().describe('The change, what led to it, the rules that it reached, and what each cost'),
  work: COUNTS.describe('Its share of the counters'),
});

/** Each cause as a frame of its own, so that a reply can end after any of them. */
function causesOf(explanation: Explanation): z.infer<typeof CAUSE>[] {
  return explanation.causes.map((cause) => ({
    frame: explanation.frame,
    kind: cause.kind,
    text: clip(formatExplanation({ ...explanation, causes: [cause] }), LONGEST_CAUSE),
    work: cause.work,
  }));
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
      + 'It covers the frames since perf_stats(reset: true), and changes no count.',
    changes: 'counters',
    input: z.strictObject({
      enable: z.boolean().default(true).describe('False stops the tracing, after this reply'),
      offset: OFFSET,
    }),
    output: z.object({ tracing: z.boolean(), causes: z.array(CAUSE), note: z.string().optional(), ...PAGING }),
    async run({ page, driver }, { enable, offset }) {
      await driver.settle();
      const all = page.explanations.toReversed().flatMap(causesOf);
      page.explain(enable);
      const [causes, paging] = pageOf(all, (cause) => cause, { offset, what: 'causes' });
      const advice = enable ? 'Tracing is on. No frame has been traced yet: interact, and call perf_explain again.' : 'Tracing is off.';
      return { tracing: enable, causes, note: all.length === 0 ? advice : undefined, ...paging };
    },
    format({ causes, note, ...paging }) {
      const lines = causes.flatMap(({ frame, text }, index) => (causes[index - 1]?.frame === frame ? [text] : [`frame ${frame}`, text]));
      return note ?? withMore(lines, paging);
    },
  }),
};
