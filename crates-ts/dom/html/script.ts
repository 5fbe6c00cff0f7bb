import { enqueueReaction } from '../custom/reactions.ts';
import { ElementState } from '../element-state.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { HTMLElement } from './html-element.ts';
import { ADDRESS, BOOLEAN, reflect, type Reflected, STRING } from './reflection.ts';

/** What runs a document's scripts, if they are on. */
export interface ScriptHost {
  readonly currentScript: HTMLScriptElement | null;
  /** A script that has not started was inserted, or got its source. */
  prepare(script: HTMLScriptElement): void;
  /** An attribute whose name starts with "on" was set or removed. */
  handlerChanged(element: Element, name: string, code: string | null): void;
  write(html: string): void;
}

const ATTRIBUTES = {
  async: BOOLEAN, crossOrigin: STRING, defer: BOOLEAN, integrity: STRING, noModule: BOOLEAN, src: ADDRESS, type: STRING,
};

export interface HTMLScriptElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-script-element */
export class HTMLScriptElement extends HTMLElement {
  /** True of all that a parser makes: the page itself runs those of its own markup, and those from `innerHTML` never run. */
  hasStarted = false;

  get text(): string {
    return this.textContent;
  }

  set text(text: string) {
    this.textContent = text;
  }

  override shallowCopy(document: Document): HTMLScriptElement {
    return Object.assign(super.shallowCopy(document) as HTMLScriptElement, { hasStarted: this.hasStarted });
  }

  override connectedSteps(): void {
    const { scriptHost } = this.nodeDocument;
    if (scriptHost && !this.hasStarted) enqueueReaction(this, () => this.isConnected && !this.hasStarted && scriptHost.prepare(this));
  }

  override childrenChanged(): void {
    this.connectedSteps();
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'src' && this.isConnected) this.connectedSteps();
  }
}
reflect(HTMLScriptElement.prototype, ATTRIBUTES);

export class NoScriptElement extends HTMLElement {
  override connectedSteps(): void {
    this.setStateFlag(ElementState.Scripted, this.nodeDocument.hasScripting);
  }
}
