import type { Element } from '../tree/element.ts';
import { HTMLElement } from './html-element.ts';
import { ADDRESS, keyword, parseInteger, reflect, type Reflected, type Reflection, STRING } from './reflection.ts';

/** Its size if it has a box; else the attribute, or the natural size. Deviation: borders and padding are included. */
function dimension(side: 'width' | 'height'): Reflection<number> {
  return {
    read(text: string | null, element: Element): number {
      const { services } = element.nodeDocument;
      const size = services.offsetRect(element)?.[side] ?? parseInteger(text) ?? services.imageSize(element)?.[side] ?? 0;
      return Math.max(0, Math.round(size));
    },
  };
}

const ATTRIBUTES = {
  alt: STRING,
  height: dimension('height'),
  loading: keyword(['eager', 'lazy'], 'eager'),
  sizes: STRING,
  src: ADDRESS,
  srcset: STRING,
  width: dimension('width'),
};

export interface HTMLImageElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-img-element */
export class HTMLImageElement extends HTMLElement {
  get complete(): boolean {
    return this.nodeDocument.services.isImageComplete(this);
  }

  get naturalWidth(): number {
    return Math.floor(this.nodeDocument.services.imageSize(this)?.width ?? 0);
  }

  get naturalHeight(): number {
    return Math.floor(this.nodeDocument.services.imageSize(this)?.height ?? 0);
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'src' || name === 'srcset') this.nodeDocument.services.imageSourceChanged(this);
  }
}
reflect(HTMLImageElement.prototype, ATTRIBUTES);
