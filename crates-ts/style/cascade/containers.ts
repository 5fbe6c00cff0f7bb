// https://drafts.csswg.org/css-conditional-5/#container-queries
import type { ComputedStyle } from '../computed/index.ts';
import type { ContainerQuery, QueryContainer } from '../conditions/container-query.ts';
import { type CascadeEnvironment, computeStyle, evaluateLength, parseDeclaration } from '../properties/index.ts';
import type { ContainerState, NodeStyle } from './node-style.ts';

/** Size containment does nothing to these. */
const HAS_NO_SIZE = /^(?:inline|contents|none|inline-table|table(?!-caption).*)$/;
/** No sheet can name it: a NUL in CSS is replaced. */
const SCRATCH_PROPERTY = '--\0';

function containsAxes({ box }: ComputedStyle, needsWidth: boolean, needsHeight: boolean): boolean {
  return needsHeight ? box.containerType === 'size' : !needsWidth || box.containerType !== 'normal';
}

function sizeOf({ container, style }: NodeStyle, axis: 'width' | 'height'): number | null {
  return container && !HAS_NO_SIZE.test(style!.box.display) ? container[axis] : null;
}

export function containerStateOf(data: NodeStyle): ContainerState {
  return (data.container ??= { width: null, height: null, answers: new Map() });
}

/** The nearest container for a query, from `start` upwards. */
export function findContainer(start: NodeStyle | null, { name, needsWidth, needsHeight }: ContainerQuery): NodeStyle | null {
  for (let data = start; data?.style; data = data.parent) {
    if (containsAxes(data.style, needsWidth, needsHeight) && (name === null || data.style.box.containerName.includes(name))) return data;
  }
  return null;
}

/** What container units measure, from `start` upwards. */
export function containerSizeFrom(start: NodeStyle | null, axis: 'width' | 'height'): number | null {
  for (let data = start; data?.style; data = data.parent) {
    const size = containsAxes(data.style, axis === 'width', axis === 'height') ? sizeOf(data, axis) : null;
    if (size !== null) return size;
  }
  return null;
}

/** Whether elements below may now have another container. */
export function differAsContainers({ box: a }: ComputedStyle, { box: b }: ComputedStyle): boolean {
  if (a === b) return false;
  if (a.containerType !== b.containerType || a.containerName.join() !== b.containerName.join()) return true;
  return a.containerType !== 'normal' && a.display !== b.display;
}

export function answerQuery(data: NodeStyle, query: ContainerQuery, environment: CascadeEnvironment): boolean {
  const container: QueryContainer = {
    width: sizeOf(data, 'width'),
    height: sizeOf(data, 'height'),
    length: (text) => evaluateLength(text, environment, data.style!),
    hasCustomProperty: (name, value) => hasCustomProperty(data, name, value, environment),
    substitute: (text) => computeBelow(data, SCRATCH_PROPERTY, text, environment),
  };
  return query.condition(container) === true;
}

function hasCustomProperty(data: NodeStyle, name: string, value: string | null, environment: CascadeEnvironment): boolean {
  const { registeredProperties } = environment;
  const actual = data.result!.customProperties.get(name, registeredProperties);
  if (value === null) return actual !== (registeredProperties.get(name)?.initialValue ?? null);
  if (/^revert(?:-layer)?$/i.test(value)) return false;
  if (/^(?:inherit|unset|initial)$/i.test(value)) return actual === computeBelow(data.parent!, name, value, environment);
  const text = computeBelow(data, SCRATCH_PROPERTY, value, environment);
  return text !== null && actual === computeBelow(data, name, text, environment);
}

/** What a custom property would come to on a child that declared nothing else. */
function computeBelow(parent: NodeStyle, name: string, value: string, environment: CascadeEnvironment): string | null {
  const declarations = parseDeclaration(name, value, false, { baseUrl: parent.node.nodeDocument.baseUrl(), quirks: false });
  if (typeof declarations === 'string') return null;
  const blocks = [{ declarations, origin: 'author', layer: 0 } as const];
  const { customProperties } = computeStyle({ declarations: blocks, parent: parent.result, layoutParent: null, pseudo: null, environment });
  return customProperties.get(name, environment.registeredProperties);
}
