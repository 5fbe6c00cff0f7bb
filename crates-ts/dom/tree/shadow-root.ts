import type { EventReach, EventTarget } from '../events/event-target.ts';
import type { HTMLSlotElement } from '../html/slot.ts';
import { parseFragment, serializeChildren } from '../parsing/html.ts';
import { include } from './child-node.ts';
import { DocumentFragment } from './document-fragment.ts';
import type { Element } from './element.ts';
import { IdIndex } from './id-index.ts';
import { replaceAll } from './mutation.ts';
import type { Node } from './node.ts';
import { STYLE_SHEET_MEMBERS, type StyleSheetMembers } from './style-sheets.ts';

export interface ShadowRootInit {
  mode: 'open' | 'closed';
  clonable?: boolean;
  delegatesFocus?: boolean;
}

export interface ShadowRoot extends StyleSheetMembers {}

/** https://dom.spec.whatwg.org/#interface-shadowroot */
export class ShadowRoot extends DocumentFragment {
  readonly host: Element;
  readonly mode: 'open' | 'closed';
  readonly clonable: boolean;
  readonly delegatesFocus: boolean;
  /** Made by the engine, for a control. */
  readonly isInternal: boolean;
  readonly ids: IdIndex = new IdIndex(this);
  /** The first slot of each name. */
  readonly slots = new Map<string, HTMLSlotElement>();
  /** An internal root may choose its host's children's slots itself. Call `reassignSlots` when its answers change. */
  chooseSlotName: ((child: Node) => string) | null = null;

  constructor(host: Element, init: ShadowRootInit, isInternal: boolean) {
    super(host.nodeDocument, host);
    this.host = host;
    this.mode = init.mode;
    this.clonable = Boolean(init.clonable);
    this.delegatesFocus = Boolean(init.delegatesFocus);
    this.isInternal = isInternal;
    this.treeScope = this;
    this.isConnected = host.isConnected;
    if (this.isConnected) this.nodeDocument.nodeCount++;
  }

  get innerHTML(): string {
    return serializeChildren(this);
  }

  set innerHTML(html: string | null) {
    replaceAll(parseFragment(this.host, html), this);
    if (!this.isConnected) this.nodeDocument.customElements.upgrade(this);
  }

  get activeElement(): Element | null {
    const focused = this.nodeDocument.focusedElement?.retargetedFor(this);
    return focused?.treeScope === this ? (focused as Element) : null;
  }

  override shallowCopy(): never {
    throw new DOMException('a shadow root cannot be cloned', 'NotSupportedError');
  }

  override eventParent(event: EventReach, origin: EventTarget): EventTarget | null {
    return !event.composed && (origin as Node).treeScope === this ? null : this.host;
  }
}
include(ShadowRoot.prototype, STYLE_SHEET_MEMBERS);
