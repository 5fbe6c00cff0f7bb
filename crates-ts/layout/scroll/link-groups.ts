import {
  type Document, type Element, ElementState, Node, firstFlatChild, flatParent, isElement, isHtmlElement, nextFlatSibling, percentDecoded,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, styleOf } from '../../style/index.ts';
import type { FragmentPath } from '../query/locate.ts';
import { currentTarget } from './current-target.ts';

interface Member {
  readonly link: Element;
  readonly path: FragmentPath;
}

const groupsLinks = (style: ComputedStyle | null): boolean => style?.box.scrollTargetGroup === 'auto';

function inTreeOrder(a: Member, b: Member): number {
  return a.link.compareDocumentPosition(b.link) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** Marks the link to the part of the page that is scrolled to. https://drafts.csswg.org/css-overflow-5/#scroll-target-group */
export class LinkGroups {
  /** Whether a link, a target or a scroll offset has changed since the last review. */
  needsReview = false;
  /** False until the document has had a group. */
  isInUse = false;
  /** The links that may be in a group. */
  private readonly links = new Set<Element>();
  private readonly newGroups = new Set<Element>();

  constructor(private readonly document: Document, private readonly perf: PerfCounters) {}

  styleChanged(element: Element, old: ComputedStyle | null, next: ComputedStyle | null): void {
    if (groupsLinks(next) !== groupsLinks(old)) {
      this.isInUse = this.needsReview = true;
      if (groupsLinks(next)) this.newGroups.add(element);
    }
    if (!old) this.consider(element);
    else if (old.interaction !== next?.interaction) this.targetsMoved();
  }

  /** Says whether a review is due. */
  attributeChanged(element: Element, name: string): boolean {
    if (name === 'href') this.consider(element);
    if (name === 'id' || isHtmlElement(element, 'base')) this.targetsMoved();
    return this.needsReview;
  }

  /** Even an element without a box can take an id from a target, or hold a `<base>`. Says whether a review is due. */
  childMoved(child: Node): boolean {
    if (isElement(child)) this.targetsMoved();
    return this.needsReview;
  }

  targetsMoved(): void {
    if (this.links.size > 0) this.needsReview = true;
  }

  review(pathOf: (element: Element) => FragmentPath | undefined): void {
    for (const group of this.newGroups) this.findLinksIn(group);
    this.newGroups.clear();
    this.needsReview = false;
    const groups = new Map<Element, Member[]>();
    for (const link of this.links) {
      const group = this.groupOf(link);
      const target = group && this.targetOf(link);
      const path = target && pathOf(target);
      if (!group) this.links.delete(link);
      if (!group || !path) setRelation(link, null);
      else if (groups.has(group)) groups.get(group)?.push({ link, path });
      else groups.set(group, [{ link, path }]);
    }
    for (const members of groups.values()) {
      const current = currentTarget(members.sort(inTreeOrder).map(({ path }) => path), this.perf);
      members.forEach(({ link }, index) => setRelation(link, Math.sign(index - current)));
    }
  }

  private consider(element: Element): void {
    if (!this.isInUse || !isHtmlElement(element, 'a')) return;
    this.links.add(element);
    this.needsReview = true;
  }

  private findLinksIn(group: Element): void {
    for (let child = firstFlatChild(group); child; child = nextFlatSibling(child)) {
      this.perf.add(Counter.ScrollTargetsVisited);
      if (!isElement(child) || !styleOf(child)) continue;
      this.consider(child);
      if (!groupsLinks(styleOf(child))) this.findLinksIn(child);
    }
  }

  private groupOf(link: Element): Element | null {
    this.perf.add(Counter.ScrollTargetsVisited);
    if (!styleOf(link)) return null;
    for (let node = flatParent(link); isElement(node); node = flatParent(node)) if (groupsLinks(styleOf(node))) return node;
    return null;
  }

  private targetOf(link: Element): Element | null {
    const [baseURI, address] = [this.document.baseUrl(), this.document.loadUrl];
    const href = link.getAttribute('href')?.trim() ?? '';
    const [page, ...fragment] = (URL.canParse(href, baseURI) ? new URL(href, baseURI).href : href).split('#');
    if (fragment.length === 0 || (!href.startsWith('#') && page !== address.split('#')[0])) return null;
    const id = fragment.join('#');
    return this.document.getElementById(id) ?? this.document.getElementById(percentDecoded(id));
  }
}

/** `relation` is -1 for a link before the current one, and null for one in no group. */
function setRelation(link: Element, relation: number | null): void {
  link.setStateFlag(ElementState.TargetBefore, relation === -1);
  link.setStateFlag(ElementState.TargetCurrent, relation === 0);
  link.setStateFlag(ElementState.TargetAfter, relation === 1);
}
