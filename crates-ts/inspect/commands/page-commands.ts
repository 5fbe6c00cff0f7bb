import { toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { RinchError } from '../../diagnostics/index.ts';
import { type Rect, intersectRects, rect, roundOutRect, scaleRect, unionRects } from '../../geometry/index.ts';
import { tintDamage } from '../../page/index.ts';
import type { Pixels } from '../../raster/index.ts';
import { command, look } from './command.ts';
import { BOX, ELEMENT_CHOICE, chosenElement, roundedRect, visibleParts } from './elements.ts';
import { OFFSET, PAGING, clip, pageOf } from './paging.ts';

/** As base64 it must fit the 10 MiB beyond which an MCP client hangs up. */
const LARGEST_PNG = 6 * 2 ** 20;
/** Left for what the server adds to the diagnostics of an app that it launched. */
const ROOM_FOR_OUTPUT = 2000;

function crop({ width, data }: Pixels, area: Rect): Pixels {
  const part = new Uint8ClampedArray(area.width * area.height * 4);
  for (let row = 0; row < area.height; row++) {
    const start = ((area.y + row) * width + area.x) * 4;
    part.set(data.subarray(start, start + area.width * 4), row * area.width * 4);
  }
  return { width: area.width, height: area.height, data: part };
}

export const PAGE_COMMANDS = {
  screenshot: command({
    description: 'A PNG of the viewport, or of the part of it that a selector or ref covers. Nothing is painted twice.',
    changes: 'nothing',
    input: z.strictObject({
      ...ELEMENT_CHOICE,
      tint_damage: z.boolean().default(false).describe('Tint the pixels that the last frame to paint has changed'),
    }),
    output: z.object({
      area: BOX.describe('What it shows, in CSS pixels of the viewport'),
      scale: z.number().describe('Pixels of the image for each CSS pixel'),
      damage: z.array(BOX).optional(),
    }),
    async run(context, { tint_damage: tints, ...choice }) {
      const { page } = context;
      const covered = await look(context, () => {
        const element = chosenElement(context, choice);
        return element && visibleParts(context, element).reduce(unionRects);
      });
      const { scale } = page.inspector.environment;
      const inCssPixels = (pixels: Rect): Rect => roundedRect(scaleRect(pixels, 1 / scale));
      const { damage } = page;
      const frame = tints ? tintDamage(page.pixels(), damage) : page.pixels();
      const whole = rect(0, 0, frame.width, frame.height);
      const area = covered ? intersectRects(roundOutRect(scaleRect(covered, scale)), whole) : whole;
      const image = await page.inspector.encodePng(crop(frame, area));
      if (image.length > LARGEST_PNG) {
        throw new RinchError('too-large', `the picture is over ${LARGEST_PNG / 2 ** 20} MiB: take a part with a selector, or resize first`);
      }
      return { area: inCssPixels(area), scale, damage: tints ? damage.map(inCssPixels) : undefined, png: toBase64(image) };
    },
  }),

  get_diagnostics: command({
    description: 'What the page ignored, missed or refused, with file and line. For a launched app, also the end of what it printed.',
    changes: 'nothing',
    input: z.strictObject({ offset: OFFSET }),
    output: z.object({
      diagnostics: z.array(z.object({ code: z.string(), message: z.string(), file: z.string().optional(), line: z.int().optional() })),
      output: z.string().optional(),
      ...PAGING,
    }),
    run: (context, { offset }) => look(context, () => {
      const [diagnostics, paging] = pageOf(
        context.page.diagnostics,
        ({ code, message, source }) => ({ code, message: clip(message, 600), file: source && clip(source.file, 200), line: source?.line }),
        { offset, what: 'diagnostics', spent: ROOM_FOR_OUTPUT },
      );
      return { diagnostics, ...paging };
    }),
  }),
};
