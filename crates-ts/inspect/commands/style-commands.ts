import { z } from 'zod';
import { flatAncestors } from '../../dom/index.ts';
import type { Sides } from '../../geometry/index.ts';
import type { BoxModel } from '../../page/index.ts';
import { styleOf } from '../../style/index.ts';
import { type InspectedStyle, type StyleSource, inspectStyles } from '../styles.ts';
import { type CommandContext, command, look } from './command.ts';
import { BOX, ELEMENT, ELEMENT_CHOICE, boxOf, formatBox, requiredElement, rounded } from './elements.ts';
import { OFFSET, PAGING, clip, oneLine, pageOf, sizeOf, withMore } from './paging.ts';

const MOST_OVERRIDDEN = 4;

const SIDES = z.object({ top: z.number(), right: z.number(), bottom: z.number(), left: z.number() });
const BOX_MODEL = z.object({ margin: SIDES, border: SIDES, padding: SIDES, content: BOX.pick({ width: true, height: true }) });
const SOURCE = z.object({
  rule: z.string().describe('Its selector, or "style attribute"'),
  file: z.string().optional(),
  line: z.int().optional(),
  user_agent: z.literal(true).optional(),
  declared: z.string().optional().describe('The value as written, where that differs'),
  important: z.literal(true).optional(),
});
const STYLE = z.object({
  property: z.string(),
  value: z.string(),
  animated: z.literal(true).optional().describe('An animation or a transition sets it, over the rule'),
  ...SOURCE.partial().shape,
  inherited_from: ELEMENT.optional(),
  overridden: z.array(SOURCE).optional().describe('The strongest of the declarations that lost, for properties asked for by name'),
});

function describeSource({ rule, origin, location, declared, isImportant }: StyleSource, value: string | null): z.infer<typeof SOURCE> {
  return {
    rule: oneLine(rule),
    file: location ? clip(location.file, 200) : undefined,
    line: location?.line,
    user_agent: origin === 'user-agent' || undefined,
    declared: declared === value || declared === '' ? undefined : oneLine(declared),
    important: isImportant || undefined,
  };
}

function describeStyle({ refs }: CommandContext, style: InspectedStyle, isAskedFor: boolean): z.infer<typeof STYLE> {
  const { property, value, isAnimated, winner, inheritedFrom, overridden } = style;
  const losers = isAskedFor ? overridden.slice(0, MOST_OVERRIDDEN).map((loser) => describeSource(loser, null)) : [];
  return {
    property: clip(property),
    value: clip(value, isAskedFor ? 2000 : 200),
    animated: isAnimated || undefined,
    ...(winner && describeSource(winner, value)),
    inherited_from: inheritedFrom ? refs.identify(inheritedFrom) : undefined,
    overridden: losers.length > 0 ? losers : undefined,
  };
}

function roundedModel({ margin, border, padding, content }: BoxModel): BoxModel {
  const round = ({ top, right, bottom, left }: Sides): Sides =>
    ({ top: rounded(top), right: rounded(right), bottom: rounded(bottom), left: rounded(left) });
  const size = { width: rounded(content.width), height: rounded(content.height) };
  return { margin: round(margin), border: round(border), padding: round(padding), content: size };
}

function formatSource({ rule, file, line, user_agent: isBuiltIn, declared, important }: Partial<z.infer<typeof SOURCE>>): string {
  if (rule === undefined) return 'initial';
  const place = isBuiltIn ? 'user agent' : file && [file, line].filter(Boolean).join(':');
  return [rule, place && `(${place})`, declared && `as ${declared}`, important && '!important'].filter(Boolean).join(' ');
}

function formatModel({ content, ...edges }: BoxModel): string {
  const sides = Object.entries(edges).map(([name, { top, right, bottom, left }]) => `${name} ${top} ${right} ${bottom} ${left}`);
  return [...sides, `content ${content.width}x${content.height}`].join(', ');
}

export const STYLE_COMMANDS = {
  get_computed_styles: command({
    description: "An element's box model, and its computed styles, each with the rule that won and that rule's file and line. "
      + "By default: what the page's own CSS sets. Properties that are asked for by name also list the rules that lost.",
    changes: 'nothing',
    input: z.strictObject({
      ...ELEMENT_CHOICE,
      properties: z.array(z.string().max(200)).min(1).max(500).optional().describe('Such as color, margin or --accent'),
      pseudo: z.enum(['before', 'after', 'marker', 'first-line', 'first-letter', 'backdrop', 'selection']).optional(),
      offset: OFFSET,
    }),
    output: ELEMENT.extend({
      box: BOX.optional(),
      box_model: BOX_MODEL.nullable(),
      hidden_by: ELEMENT.optional().describe('The element, itself or an ancestor, that has display: none'),
      styles: z.array(STYLE),
      ...PAGING,
    }),
    run: (context, { properties, pseudo, offset, ...choice }) => look(context, () => {
      const { page, refs } = context;
      const element = requiredElement(context, choice);
      const model = page.inspector.boxModel(element, pseudo);
      const hider = flatAncestors(element).findLast((each) => styleOf(each)?.box.display === 'none');
      const head = {
        ...refs.identify(element),
        box: pseudo ? undefined : boxOf(element),
        box_model: model && roundedModel(model),
        hidden_by: hider && refs.identify(hider),
      };
      const [styles, paging] = pageOf(
        inspectStyles(page, element, { properties, pseudo }),
        (style) => describeStyle(context, style, properties !== undefined),
        { offset, what: 'properties', advice: 'name the properties', spent: sizeOf(head) },
      );
      return { ...head, styles, ...paging };
    }),
    format: ({ element, ref, box, box_model: model, hidden_by: hider, styles, ...paging }) => withMore([
      `${element} [ref=${ref}]${box ? ` ${formatBox(box)}` : ''}`,
      model ? formatModel(model) : `no box${hider ? `: ${hider.element} [ref=${hider.ref}] has display: none` : ''}`,
      ...styles.flatMap(({ property, value, animated, inherited_from: giver, overridden = [], ...source }) => [
        `${property}: ${value}  <- ${animated ? 'an animation, over ' : ''}${formatSource(source)}`
          + (giver ? `, inherited from ${giver.element}` : ''),
        ...overridden.map((loser) => `  overrides ${formatSource(loser)}`),
      ]),
    ], paging),
  }),
};
