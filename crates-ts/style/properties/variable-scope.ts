import type { CustomProperties, DeclaredVariable, PropertyRegistration, StyleResult } from './types.ts';

type Values = Map<string, string | null>;

/** Longer chains are merged, so that a look-up takes a bounded number of steps. */
const MAX_DEPTH = 8;

/** The values that one element changes, over a shared chain of those that it inherits. */
export class VariableScope implements CustomProperties {
  readonly inheritable: VariableScope;
  readonly depth: number;

  constructor(readonly values: Values, readonly outer: VariableScope | null, inherits: boolean) {
    this.inheritable = inherits || outer === null ? this : outer;
    this.depth = outer === null ? 0 : outer.depth + 1;
  }

  /** Undefined when no element has set it. */
  find(name: string): string | null | undefined {
    for (let scope: VariableScope | null = this; scope !== null; scope = scope.outer) {
      const value = scope.values.get(name);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  get(name: string, registered: ReadonlyMap<string, PropertyRegistration>): string | null {
    const value = this.find(name);
    return value === undefined ? (registered.get(name)?.initialValue ?? null) : value;
  }
}

export const EMPTY_SCOPE = new VariableScope(new Map(), null, true);

/** The outermost scopes hold a page's hundreds of theme values, and are never copied. */
function extend(outer: VariableScope, values: Values): VariableScope {
  let base = outer;
  if (outer.depth >= MAX_DEPTH) {
    for (; base.outer !== null && base.depth > MAX_DEPTH / 2; base = base.outer) {
      for (const [name, value] of base.values) if (!values.has(name)) values.set(name, value);
    }
  }
  return new VariableScope(values, base, true);
}

export function scopeWith(inherited: VariableScope, declared: readonly DeclaredVariable[]): VariableScope {
  let changed: Values | null = null;
  let local: Values | null = null;
  for (const { name, value, inherits } of declared) {
    if (!inherits) (local ??= new Map()).set(name, value);
    else if (inherited.find(name) !== value) (changed ??= new Map()).set(name, value);
  }
  const scope = changed === null ? inherited : extend(inherited, changed);
  return local === null ? scope : new VariableScope(local, scope, false);
}

export const inheritedScope = (parent: StyleResult | null): VariableScope =>
  (parent === null ? EMPTY_SCOPE : (parent.customProperties.inheritable as VariableScope));

/** The same style over a new parent's custom properties, for an element that read none of those that changed. */
export function rebaseStyle(result: StyleResult, oldParent: StyleResult, newParent: StyleResult): StyleResult {
  if (inheritedScope(oldParent) === inheritedScope(newParent)) return result;
  const { style, dependencies, variablesRead, declaredVariables } = result;
  const customProperties = scopeWith(inheritedScope(newParent), declaredVariables);
  return { style, customProperties, dependencies, variablesRead, declaredVariables };
}
