import { z } from 'zod';
import { RinchError } from '../../diagnostics/index.ts';
import { type Element, type Node, isElement, isText } from '../../dom/index.ts';
import { type AccessibleNode, accessibilityTree, nameOf, roleOf, statesOf, valueOf } from '../accessibility.ts';
import { type CommandContext, command, look } from './command.ts';
import {
  BOX, ELEMENT, ELEMENT_CHOICE, SELECTOR, boxOf, elementOrBody, formatBox, labelOf, queryAll, requiredElement, rounded,
} from './elements.ts';
import { OFFSET, PAGING, clip, oneLine, pageOf, pageOfText, sizeOf, withMore } from './paging.ts';

const MOST_ATTRIBUTES_IN_TREE = 6;
/** An outline is indented no further, or a deep one would be all spaces. */
const DEEPEST_INDENT = 16;
const NARROW = 'narrow it with a selector or ref';

const DOM_NODE = ELEMENT.extend({
  depth: z.int(),
  attributes: z.record(z.string(), z.string()).optional().describe('The first few, without id and class'),
  text: z.string().optional().describe('Its own text'),
  box: BOX.optional().describe('In the viewport; absent if it is not rendered'),
  children_left_out: z.int().optional().describe('Children below the depth asked for'),
});
const ACCESSIBLE_NODE = z.object({
  ref: z.int(),
  depth: z.int(),
  role: z.string(),
  name: z.string().optional(),
  value: z.string().optional(),
  states: z.array(z.string()).optional(),
  box: BOX.optional(),
});

const indent = (depth: number): string => '  '.repeat(Math.min(depth, DEEPEST_INDENT));
const words = (...parts: (string | number | undefined)[]): string => parts.filter(Boolean).join(' ');

/** Those of its shadow tree first. A control's inner parts are left out. */
function childrenOf({ attachedShadow: shadow, childNodes }: Element): Node[] {
  return [...(shadow && !shadow.isInternal ? shadow.childNodes : []), ...childNodes];
}

function elementsFrom(root: Element, deepest: number): [Element, number][] {
  const found: [Element, number][] = [];
  const visit = (element: Element, depth: number): void => {
    found.push([element, depth]);
    if (depth < deepest) for (const child of childrenOf(element)) if (isElement(child)) visit(child, depth + 1);
  };
  visit(root, 0);
  return found;
}

function describeDomNode({ refs }: CommandContext, element: Element, depth: number, isDeepest: boolean): z.infer<typeof DOM_NODE> {
  const children = childrenOf(element);
  const attributes = element.getAttributeNames().filter((name) => name !== 'id' && name !== 'class').slice(0, MOST_ATTRIBUTES_IN_TREE);
  const entries = attributes.map((name) => [clip(name, 40), oneLine(element.getAttribute(name) ?? '', 60)]);
  return {
    ...refs.identify(element),
    depth,
    attributes: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    text: oneLine(children.filter(isText).map(({ data }) => data).join(''), 80) || undefined,
    box: boxOf(element),
    children_left_out: (isDeepest && children.filter(isElement).length) || undefined,
  };
}

function accessibleDetails(element: Element): Pick<z.infer<typeof ACCESSIBLE_NODE>, 'name' | 'value' | 'states'> {
  const states = statesOf(element).map((state) => clip(state, 40));
  return {
    name: oneLine(nameOf(element)) || undefined,
    value: clip(valueOf(element) ?? '') || undefined,
    states: states.length > 0 ? states : undefined,
  };
}

function describeAccessibleNode({ refs }: CommandContext, node: AccessibleNode): z.infer<typeof ACCESSIBLE_NODE> {
  const { element, depth, role } = node;
  const details = 'text' in node ? { name: oneLine(node.text, 200) } : accessibleDetails(element);
  return { ref: refs.of(element), depth, role: clip(role, 40), ...details, box: boxOf(element) };
}

export const TREE_COMMANDS = {
  dom_tree: command({
    description: 'The elements under the body, or under a selector or ref, each with its ref, its own text and its box.',
    changes: 'nothing',
    input: z.strictObject({
      ...ELEMENT_CHOICE,
      depth: z.int().min(0).optional().describe('How many levels below it; all by default'),
      offset: OFFSET,
    }),
    output: z.object({ nodes: z.array(DOM_NODE), ...PAGING }),
    run: (context, { depth: deepest = Infinity, offset, ...choice }) => look(context, () => {
      const [nodes, paging] = pageOf(
        elementsFrom(elementOrBody(context, choice), deepest),
        ([element, depth]) => describeDomNode(context, element, depth, depth === deepest),
        { offset, what: 'elements', advice: `${NARROW}, or a depth` },
      );
      return { nodes, ...paging };
    }),
    format: ({ nodes, ...paging }) => withMore(nodes.map(({ depth, element, attributes = {}, text, ref, box, children_left_out: left }) => {
      const written = Object.entries(attributes).map(([name, value]) => (value === '' ? name : `${name}=${JSON.stringify(value)}`));
      const place = box ? formatBox(box) : 'no box';
      return indent(depth) + words(element, ...written, text && JSON.stringify(text), `[ref=${ref}]`, place, left && `(+${left} children)`);
    }), paging),
  }),

  snapshot: command({
    description: 'The accessibility tree: roles, names, values, states and boxes, with refs for the other tools. The best first look.',
    changes: 'nothing',
    input: z.strictObject({ ...ELEMENT_CHOICE, offset: OFFSET }),
    output: z.object({ nodes: z.array(ACCESSIBLE_NODE), ...PAGING }),
    run: (context, { offset, ...choice }) => look(context, () => {
      const tree = accessibilityTree(elementOrBody(context, choice));
      const [nodes, paging] = pageOf(tree, (node) => describeAccessibleNode(context, node), { offset, what: 'nodes', advice: NARROW });
      return { nodes, ...paging };
    }),
    format: ({ nodes, ...paging }) => withMore(nodes.map(({ depth, role, name, value, states = [], ref, box }) => {
      const details = words(name && JSON.stringify(name), value && `value=${JSON.stringify(value)}`, ...states);
      return indent(depth) + words(role, details, `[ref=${ref}]`, box && formatBox(box));
    }), paging) || 'Nothing here is shown to assistive technology: try dom_tree.',
  }),

  query_selector: command({
    description: 'The elements that match a CSS selector, each with its ref, the start of its text and its box.',
    changes: 'nothing',
    input: z.strictObject({ selector: SELECTOR, offset: OFFSET }),
    output: z.object({ matches: z.array(ELEMENT.extend({ text: z.string(), box: BOX.optional() })), ...PAGING }),
    run: (context, { selector, offset }) => look(context, () => {
      const [matches, paging] = pageOf(
        queryAll(context.page.document, selector),
        (element) => ({ ...context.refs.identify(element), text: oneLine(element.textContent ?? '', 80), box: boxOf(element) }),
        { offset, what: 'matches', advice: 'use a narrower selector' },
      );
      return { matches, ...paging };
    }),
  }),

  get_node: command({
    description: 'One element: its attributes, box, scroll position, role, name, value and states, its parent, and its line in the markup.',
    changes: 'nothing',
    input: z.strictObject({ ...ELEMENT_CHOICE, offset: OFFSET }),
    output: ELEMENT.extend({
      ...ACCESSIBLE_NODE.pick({ name: true, value: true, states: true, box: true }).shape,
      tag: z.string(),
      role: z.string().optional(),
      text: z.string().describe('Its start: get_text_content gives all'),
      scroll: BOX.optional().describe('For a scroller: how far it is scrolled, and the size of its content'),
      parent: ELEMENT.nullable(),
      children: z.int(),
      file: z.string().optional(),
      line: z.int().optional(),
      attributes: z.record(z.string(), z.string()).describe('Long values are cut: get_text_content gives one whole'),
      ...PAGING,
    }),
    run: (context, { offset, ...choice }) => look(context, () => {
      const { page: { inspector }, refs } = context;
      const element = requiredElement(context, choice);
      const { parentElement, scrollLeft, scrollTop, scrollWidth: width, scrollHeight: height } = element;
      const location = inspector.locate(element);
      const node = {
        ...refs.identify(element),
        tag: clip(element.localName),
        role: clip(roleOf(element) ?? '', 40) || undefined,
        ...accessibleDetails(element),
        text: oneLine(element.textContent ?? '', 200),
        box: boxOf(element),
        scroll: inspector.scrolls(element) ? { x: rounded(scrollLeft), y: rounded(scrollTop), width, height } : undefined,
        parent: parentElement && refs.identify(parentElement),
        children: element.childElementCount,
        ...location,
      };
      const [attributes, paging] = pageOf(
        element.getAttributeNames(),
        (name) => [clip(name), clip(element.getAttribute(name) ?? '', 1000)],
        { offset, what: 'attributes', spent: sizeOf(node) },
      );
      return { ...node, attributes: Object.fromEntries(attributes), ...paging };
    }),
  }),

  get_text_content: command({
    description: 'The textContent of the body, or of a selector or ref. Of an input or a textarea, it gives the value.',
    changes: 'nothing',
    input: z.strictObject({
      ...ELEMENT_CHOICE,
      rendered: z.boolean().default(false).describe('Only the text that is shown, with its line breaks, as innerText gives it'),
      attribute: z.string().min(1).max(200).optional().describe("In place of the text: this attribute's value"),
      offset: OFFSET,
    }),
    output: z.object({ text: z.string(), ...PAGING }),
    run: (context, { rendered, attribute, offset, ...choice }) => look(context, () => {
      const element = elementOrBody(context, choice);
      return pageOfText(attribute === undefined ? textOf(element, rendered) : attributeOf(element, attribute), offset);
    }),
  }),
};

function textOf(element: Element, rendered: boolean): string {
  if (element.localName === 'input' || element.localName === 'textarea') return valueOf(element) ?? '';
  return (rendered ? element.nodeDocument.services.renderedText(element) : element.textContent) ?? '';
}

function attributeOf(element: Element, name: string): string {
  const value = element.getAttribute(name);
  if (value === null) throw new RinchError('no-match', `${labelOf(element)} has no attribute ${name}: get_node lists those that it has`);
  return value;
}
