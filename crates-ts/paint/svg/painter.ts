import type { Element } from '../../dom/index.ts';
import { EMPTY_RECT, IDENTITY, type Matrix, multiply, NO_SIDES, outsetRect, type Size } from '../../geometry/index.ts';
import { type ComputedStyle, INITIAL_STYLE } from '../../style/index.ts';
import { type DisplayItem, type PaintContext, rectShape } from '../display/index.ts';
import { applyEffects, filterOutsets } from '../effects/index.ts';
import { applyClipPath, applyMask } from './clips-and-masks.ts';
import { clipped, combined, type Drawing, layered, NOTHING, transformed } from './drawing.ts';
import { drawImage, drawShape, drawTextSpan } from './graphics.ts';
import { localIdOf } from './references.ts';
import { referenceBox, SceneBuilder, type SceneNode } from './scene.ts';

/** Draws one outer `<svg>`, once. A `ctm` leads from the user space at hand to CSS pixels. */
export class SvgPainter {
  readonly context: PaintContext;
  /** True within a `<clipPath>`, where only geometry counts. */
  isDrawingSilhouettes = false;
  private readonly scene: SceneBuilder;
  private readonly openResources = new Set<Element>();

  /** `isRepeated` says that this work is no longer in line with the size of the input. */
  constructor(context: PaintContext, private readonly isRepeated = false) {
    this.context = { ...context, scale: 1 };
    this.scene = new SceneBuilder(context);
  }

  drawChildren(parent: Element, viewport: Size, ctm: Matrix): Drawing {
    const { allowance } = this.context;
    const visitsBefore = this.scene.visits;
    const nodes = this.scene.childrenOf(parent, viewport);
    if (this.isRepeated || this.openResources.size > 0) allowance.spend('svgReferenceNodes', 1 + this.scene.visits - visitsBefore);
    return this.drawAll(nodes, ctm);
  }

  /** The content of a pattern, a mask or a marker. */
  drawResource(resource: Element, viewport: Size, ctm: Matrix): Drawing {
    return this.within(resource, NOTHING, () => this.drawChildren(resource, viewport, ctm));
  }

  /** The region of a `<clipPath>`. */
  drawSilhouettes(clipPath: Element, viewport: Size): Drawing {
    const wasDrawingSilhouettes = this.isDrawingSilhouettes;
    this.isDrawingSilhouettes = true;
    const region = this.drawChildren(clipPath, viewport, IDENTITY);
    this.isDrawingSilhouettes = wasDrawingSilhouettes;
    return region;
  }

  /** Draws with a resource, unless it is already being drawn with or the bounds on work are reached. */
  within(resource: Element, otherwise: Drawing, draw: () => Drawing): Drawing {
    const { allowance } = this.context;
    if (this.openResources.has(resource) || !allowance.has('svgReferenceNodes')) return otherwise;
    this.openResources.add(resource);
    const drawing = allowance.nest('svgReferenceDepth', otherwise, draw);
    this.openResources.delete(resource);
    return drawing;
  }

  private drawAll(nodes: readonly SceneNode[], ctm: Matrix): Drawing {
    if (nodes.length === 0) return NOTHING;
    return this.context.allowance.nest('svgDepth', NOTHING, () => combined(nodes.map((node) => this.drawNode(node, ctm))));
  }

  private drawNode(node: SceneNode, parentCtm: Matrix): Drawing {
    const ctm = multiply(parentCtm, node.matrix);
    const content = this.drawContent(node, ctm);
    if (content.items.length === 0) return NOTHING;
    return transformed(node.style.box.display === 'contents' ? content : this.withEffects(content, node, ctm), node.matrix);
  }

  private drawContent(node: SceneNode, ctm: Matrix): Drawing {
    const { content, element, style } = node;
    switch (content.type) {
      case 'shape':
        return drawShape(node, content.geometry, ctm, this);
      case 'text':
        return combined(content.spans.map((span) => drawTextSpan(span, node, this)));
      case 'image':
        return content.image && !this.isDrawingSilhouettes ? drawImage(element, style, content.image, content.area) : NOTHING;
      case 'group': {
        if (this.isDrawingSilhouettes && element.localName !== 'use') return NOTHING;
        const children = transformed(this.drawAll(content.children, multiply(ctm, content.inner)), content.inner);
        return content.clip ? clipped(children, rectShape(content.clip)) : children;
      }
    }
  }

  /** https://drafts.fxtf.org/compositing/#compositingandblendingorder */
  private withEffects(content: Drawing, node: SceneNode, ctm: Matrix): Drawing {
    const { element, viewport, style: { effects, mask } } = node;
    const { clipPath, opacity, mixBlendMode } = effects;
    const target = { element, viewport, ctm, bounds: node.fillBox ?? EMPTY_RECT };
    const [maskImage] = mask.maskImage;
    const maskUrl = maskImage?.type === 'url' && localIdOf(maskImage.url, element) !== null ? maskImage.url : null;
    let drawing = this.withBoxEffects(content, node, maskImage !== null && maskUrl === null);
    if (clipPath?.type === 'url') drawing = applyClipPath(drawing, clipPath.url, target, this);
    if (this.isDrawingSilhouettes) return drawing;
    if (maskUrl !== null) drawing = applyMask(drawing, maskUrl, mask.maskMode[0], target, this);
    const needsLayer = opacity < 1 || mixBlendMode !== 'normal' || effects.isolation === 'isolate';
    return needsLayer ? layered(drawing, { opacity, blend: mixBlendMode }) : drawing;
  }

  /** Filter functions, basic shapes and mask images work as they do on a box. */
  private withBoxEffects(content: Drawing, node: SceneNode, hasMaskImage: boolean): Drawing {
    const { effects, mask } = node.style;
    const filter = effects.filter.filter(({ type }) => type !== 'url');
    const clipPath = effects.clipPath?.type === 'shape' ? effects.clipPath : null;
    if (filter.length === 0 && !clipPath && !hasMaskImage) return content;
    const style: ComputedStyle = {
      ...node.style,
      effects: { ...INITIAL_STYLE.effects, filter, clipPath },
      mask: hasMaskImage ? mask : INITIAL_STYLE.mask,
    };
    const rect = referenceBox(clipPath?.box ?? 'stroke-box', node);
    const box = { style, rect, border: NO_SIDES, padding: NO_SIDES, hasLeftEdge: true, hasRightEdge: true };
    const items: DisplayItem[] = [];
    applyEffects(box, [...content.items], content.ink, false, this.context, items);
    return { items, ink: outsetRect(content.ink, filterOutsets(style)) };
  }
}
