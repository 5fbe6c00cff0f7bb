import type { Diagnostics } from '../../diagnostics/index.ts';
import type { ComputedStyle, FontGroup } from '../computed/index.ts';
import type { FontUnitMetrics, PropertyRegistration, CascadeEnvironment } from '../properties/index.ts';
import type { MediaEnvironment, StyleHost } from '../style-host.ts';
import { containerSizeFrom } from './containers.ts';
import type { NodeStyle } from './node-style.ts';

export const NO_REGISTRATIONS: ReadonlyMap<string, PropertyRegistration> = new Map();

/** What the values of one document can read beside their element's parent. */
export class DocumentEnvironment implements CascadeEnvironment {
  width = 0;
  height = 0;
  scale = 1;
  colorScheme: 'light' | 'dark' = 'light';
  reducedMotion = false;
  touch = false;
  rootStyle: ComputedStyle | null = null;
  registeredProperties = NO_REGISTRATIONS;
  longSubstitutions = 0;
  /** The element being styled, and where the search for its containers starts. */
  subject: NodeStyle | null = null;
  firstContainer: NodeStyle | null = null;

  constructor(private readonly host: StyleHost, media: MediaEnvironment) {
    this.setMedia(media);
  }

  get diagnostics(): Diagnostics {
    return this.host.diagnostics;
  }

  setMedia({ width, height, scale, colorScheme, reducedMotion = false, touch = false }: MediaEnvironment): void {
    this.width = width;
    this.height = height;
    this.scale = scale;
    this.colorScheme = colorScheme;
    this.reducedMotion = reducedMotion;
    this.touch = touch;
  }

  fontMetrics(font: FontGroup): FontUnitMetrics {
    return this.host.fontMetrics(font);
  }

  advanceOf(font: FontGroup, codePoint: number): number | null {
    return this.host.advanceOf(font, codePoint);
  }

  containerSize(axis: 'width' | 'height'): number | null {
    return containerSizeFrom(this.firstContainer, axis);
  }

  attribute(name: string): string | null {
    const { subject } = this;
    if (!subject) return null;
    subject.noteAttributeRead(name);
    return subject.element.getAttribute(name);
  }
}
