import { type Document, type Element, isHtmlElement } from '../../dom/index.ts';
import { alphaOf } from '../../geometry/index.ts';
import { type ComputedStyle, INITIAL_STYLE, type Overflow, anonymousStyle, styleOf, usedColor } from '../../style/index.ts';

/**
 * The viewport takes its overflow, background and direction from the root or the body, which then lose the first two.
 * https://drafts.csswg.org/css-overflow/#overflow-propagation, https://drafts.csswg.org/css-backgrounds/#special-backgrounds
 */
export class ViewportStyles {
  readonly root: Element | null;
  readonly body: Element | null;
  readonly viewport: ComputedStyle;
  private readonly computedRoot: ComputedStyle | null;
  private readonly computedBody: ComputedStyle | null;
  private readonly used = new Map<Element, ComputedStyle>();

  constructor(document: Document) {
    this.root = document.firstElementChild;
    this.body = bodyOf(document);
    const root = (this.computedRoot = this.root && styleOf(this.root));
    const body = (this.computedBody = this.body && styleOf(this.body));
    const shownRoot = root && root.box.display !== 'none' ? root : INITIAL_STYLE;
    const donor = body && propagates(body) && propagates(shownRoot) ? body : null;
    const overflowSource = donor && shownRoot.box.overflowX === 'visible' && shownRoot.box.overflowY === 'visible' ? donor : shownRoot;
    const backgroundSource = donor && !hasBackground(shownRoot) ? donor : shownRoot;
    const plain = anonymousStyle(INITIAL_STYLE, 'block');
    const { overflowX, overflowY, overflowAnchor, scrollbarWidth } = overflowSource.box;
    this.viewport = {
      ...plain,
      text: { ...plain.text, direction: (donor ?? shownRoot).text.direction },
      ink: { ...backgroundSource.ink, visibility: 'visible', pointerEvents: 'auto', colorScheme: shownRoot.ink.colorScheme },
      box: { ...plain.box, overflowX: scrolling(overflowX), overflowY: scrolling(overflowY), overflowAnchor, scrollbarWidth },
      background: { ...backgroundSource.background, boxShadow: plain.background.boxShadow },
      interaction: shownRoot.interaction,
    };
    const without = (style: ComputedStyle): ComputedStyle => ({
      ...style,
      box: style === overflowSource ? { ...style.box, overflowX: 'visible', overflowY: 'visible' } : style.box,
      background: style === backgroundSource ? { ...plain.background, boxShadow: style.background.boxShadow } : style.background,
    });
    if (this.root && root) this.used.set(this.root, without(root));
    if (this.body && body) this.used.set(this.body, without(body));
  }

  isCurrent(document: Document): boolean {
    const { root, body } = this;
    if (root !== document.firstElementChild || body !== bodyOf(document)) return false;
    return (root && styleOf(root)) === this.computedRoot && (body && styleOf(body)) === this.computedBody;
  }

  /** The style that the element's box has. */
  usedStyleOf(element: Element): ComputedStyle | null {
    return element === this.root || element === this.body ? (this.used.get(element) ?? null) : styleOf(element);
  }
}

function bodyOf({ body }: Document): Element | null {
  return isHtmlElement(body, 'body') ? body : null;
}

function propagates({ box: { display, contain, containerType } }: ComputedStyle): boolean {
  const isContained = contain.inlineSize || contain.layout || contain.paint || contain.style || containerType !== 'normal';
  return display !== 'none' && display !== 'contents' && !isContained;
}

export function hasBackground(style: ComputedStyle): boolean {
  const { backgroundColor, backgroundImage } = style.background;
  return alphaOf(usedColor(backgroundColor, style)) > 0 || backgroundImage.some((image) => image !== null);
}

function scrolling(overflow: Overflow): Overflow {
  return overflow === 'visible' ? 'auto' : overflow === 'clip' ? 'hidden' : overflow;
}
