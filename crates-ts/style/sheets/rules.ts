import type { ContainerQuery } from '../conditions/container-query.ts';
import type { MediaQueryList } from '../conditions/media-query.ts';
import type { PropertyRegistration } from '../properties/index.ts';
import type { Selector } from '../selectors/selector.ts';
import type { FontFaceRule } from '../style-host.ts';
import type { SourceLocation } from '../../diagnostics/index.ts';
import type { DeclarationBlock } from './declaration-block.ts';
import type { StyleRule } from './style-rule.ts';

/** The parts of a dotted name; empty for an anonymous layer. */
export type LayerName = readonly string[];

export interface ImportRule {
  readonly type: 'import';
  readonly url: string;
  readonly layer: LayerName | null;
  readonly media: MediaQueryList;
  readonly source: SourceLocation;
  /** Empty until it has loaded. */
  rules: readonly Rule[];
}

export interface ScopeRule {
  readonly type: 'scope';
  /** Null when the root is the parent of the sheet's element. */
  readonly start: readonly Selector[] | null;
  readonly end: readonly Selector[];
  readonly rules: readonly Rule[];
}

export interface Keyframe {
  /** From 0 to 1. */
  readonly offsets: readonly number[];
  readonly block: DeclarationBlock;
}

/** `@supports` is decided while parsing, and leaves only its rules. */
export type Rule =
  | StyleRule
  | ImportRule
  | ScopeRule
  | { readonly type: 'media'; readonly media: MediaQueryList; readonly rules: readonly Rule[] }
  | { readonly type: 'layer'; readonly name: LayerName; readonly rules: readonly Rule[] }
  | { readonly type: 'container'; readonly queries: readonly ContainerQuery[]; readonly rules: readonly Rule[] }
  | { readonly type: 'starting-style'; readonly rules: readonly Rule[] }
  | { readonly type: 'font-face'; readonly face: FontFaceRule }
  | { readonly type: 'property'; readonly registration: PropertyRegistration }
  | { readonly type: 'keyframes'; readonly name: string; readonly frames: readonly Keyframe[] };
