import { RinchError, type SourceLocation } from '../../diagnostics/index.ts';
import {
  type Element, Event, filterDescendants, fireEvent, forEachShadowIncluding, HTMLScriptElement, isElement, type Node, type ScriptHost,
} from '../../dom/index.ts';
import type { PageWindow } from '../cssom/index.ts';
import type { Host, Resource } from '../host.ts';
import type { Pipeline } from '../pipeline.ts';
import { decodeScript } from '../resources/index.ts';
import { endOfTask } from '../time/clock.ts';
import { ImportMap } from './import-map.ts';
import { setInlineHandler } from './inline-handlers.ts';
import { rewriteClassic } from './module-source.ts';
import { located, type Module, Modules } from './modules.ts';
import type { OpenRealm, Realm } from './realm.ts';

const CLASSIC_TYPE = /^(?:|(?:text|application)\/(?:x-)?(?:java|ecma)script)$/;
/** The global through which classic scripts call `import()`. */
const IMPORTER = '$importer$';

type Kind = 'classic' | 'module' | 'importmap';

function kindOf(script: HTMLScriptElement): Kind | null {
  const type = script.type.trim().toLowerCase();
  if (type === 'module' || type === 'importmap') return type;
  return CLASSIC_TYPE.test(type) && !script.noModule ? 'classic' : null;
}

/** Runs a page's scripts. Deviation: the whole document is parsed before the first of them runs. */
export class PageScripts implements ScriptHost {
  currentScript: HTMLScriptElement | null = null;
  /** Grows with each load that a script causes. */
  loads = 0;
  private readonly realm: Realm;
  private readonly modules: Modules;
  private readonly importMap = new ImportMap();
  private readonly files = new Set<string>();
  /** What the running script of the page's own markup has written; null outside one. */
  private written: string[] | null = null;
  private isClosed = false;

  constructor(private readonly pipeline: Pipeline, private readonly host: Host, private readonly window: PageWindow, openRealm: OpenRealm) {
    const realm = openRealm(window, (reason) => this.reportRejection(reason));
    const evaluate: Realm['evaluate'] = (code, source) => {
      this.files.add(source.file);
      return realm.evaluate(code, source);
    };
    this.realm = { ...realm, evaluate };
    this.modules = new Modules({
      realm: this.realm,
      fetchText: async (url, from) => decodeScript(await this.read('script', url, from), 'utf-8'),
      describeUrl: (url) => host.describeUrl(url),
      resolve: (specifier, baseUrl) => this.importMap.resolve(specifier, baseUrl),
    });
    const importer = (baseUrl: string, source: SourceLocation): object => ({
      import: (specifier: string) => this.modules.import(String(specifier), baseUrl, source),
    });
    Object.defineProperty(window, IMPORTER, { value: importer });
    Object.assign(window, { fetch: (address: string | URL | Request, init?: RequestInit) => this.fetch(address, init) });
  }

  /** https://html.spec.whatwg.org/#the-end. `settle` resolves when pending loads are done. */
  async runDocument(settle: () => Promise<void>): Promise<void> {
    const { document } = this.pipeline;
    document.readyState = 'loading';
    document.scriptHost = this;
    const scripts: HTMLScriptElement[] = [];
    forEachShadowIncluding(document, (node) => isElement(node) && this.takeElement(node, scripts));
    const deferred: HTMLScriptElement[] = [];
    for (let script = scripts.shift(); script; script = scripts.shift()) {
      const isDeferred = kindOf(script) === 'module' || (script.hasAttribute('src') && (script.defer || script.async));
      if (isDeferred) deferred.push(script);
      else scripts.unshift(...(await this.runBlocking(script)));
    }
    this.enterState('interactive');
    for (const script of deferred) await this.run(script).then(endOfTask);
    this.fire(document, 'DOMContentLoaded', true);
    await settle();
    this.enterState('complete');
    this.fire(this.window, 'load');
  }

  prepare(script: HTMLScriptElement): void {
    if (!script.hasAttribute('src') && script.text === '') return;
    script.hasStarted = true;
    void this.run(script);
  }

  handlerChanged(element: Element, name: string, code: string | null): void {
    setInlineHandler(element, name, code, this.realm, this.sourceOf(element));
  }

  write(html: string): void {
    if (this.written) this.written.push(html);
    else this.pipeline.diagnostics.report('write-ignored', 'ignored document.write() from a script that does not block the parser');
  }

  /** Takes what no script caught. */
  report(error: unknown): void {
    const { name, message, stack = '', source } = Object(error) as Partial<Error> & { source?: SourceLocation };
    if (error instanceof RinchError) return this.pipeline.diagnostics.report(error.code, error.message, source);
    const places = Array.from(String(stack).matchAll(/(?:^|\(|at )([^\n()]+?):(\d+)(?::\d+\)?)?$/gm), ([, file, line]) => ({
      file: file.replace(/^\s*at (?:async )?/, ''), line: Number(line),
    }));
    const text = message === undefined ? `uncaught ${String(error)}` : `${name}: ${message}`;
    this.pipeline.diagnostics.report('script-error', text, source ?? places.find(({ file }) => this.files.has(file)));
  }

  close(): void {
    this.isClosed = true;
    this.pipeline.document.scriptHost = null;
    this.realm.close();
  }

  /** Gives the page's markup its handlers, and the window a name for each id. */
  private takeElement(element: Element, scripts: HTMLScriptElement[]): void {
    const { window } = this;
    const { id } = element;
    if (element instanceof HTMLScriptElement) scripts.push(element);
    for (const { name, value } of element.attributeList) if (name.startsWith('on')) this.handlerChanged(element, name, value);
    if (id === '' || id in window) return;
    Object.defineProperty(window, id, { value: element, writable: true, configurable: true });
  }

  /** Resolves to the scripts that it wrote. */
  private async runBlocking(script: HTMLScriptElement): Promise<HTMLScriptElement[]> {
    const written: string[] = (this.written = []);
    await this.run(script);
    this.written = null;
    const scripts: Element[] = [];
    if (written.length > 0 && script.parentElement) {
      const end = script.nextSibling;
      script.insertAdjacentHTML('afterend', written.join(''));
      for (let node: Node | null = script.nextSibling; node && node !== end; node = node.nextSibling) {
        if (node instanceof HTMLScriptElement) scripts.push(node);
        else scripts.push(...filterDescendants(node, (each) => each instanceof HTMLScriptElement));
      }
    }
    await endOfTask();
    return scripts as HTMLScriptElement[];
  }

  /** An inline classic script has run by the time that this returns. It never rejects. */
  private async run(script: HTMLScriptElement): Promise<void> {
    const { document } = this.pipeline;
    const [kind, source] = [kindOf(script), this.sourceOf(script)];
    if (this.isClosed || kind === null || !script.isConnected) return;
    const address = script.getAttribute('src');
    const url = address !== null && URL.canParse(address, document.baseUrl()) ? new URL(address, document.baseUrl()).href : address;
    try {
      if (kind === 'importmap') this.importMap.add(script.text, document.baseUrl());
      else if (kind === 'module') await this.runModule(url ? await this.modules.fetch(url, source) : this.inlineModule(script));
      else if (url === null) this.runClassic(script, script.text, document.baseUrl(), source);
      else {
        const code = decodeScript(await this.read('script', url, source), document.characterSet);
        this.runClassic(script, code, url, { file: this.host.describeUrl(url), line: 1 });
      }
      if (url !== null) this.fire(script, 'load');
    } catch (error) {
      if (!(error instanceof RinchError)) return document.services.reportError(error);
      this.report(error);
      this.fire(script, 'error');
    }
  }

  private inlineModule(script: HTMLScriptElement): Module {
    return this.modules.create(script.text, this.pipeline.document.baseUrl(), this.sourceOf(script));
  }

  /** Its top-level `await` is not waited for: it may be waiting for the page's clock. */
  private async runModule(module: Module): Promise<void> {
    await this.modules.link(module);
    if (this.isClosed) return;
    this.pipeline.document.watchResult(this.modules.evaluate(module));
    await endOfTask();
  }

  private runClassic(script: HTMLScriptElement, code: string, baseUrl: string, source: SourceLocation): void {
    if (this.isClosed) return;
    const outer = this.currentScript;
    this.currentScript = script;
    const importer = `${IMPORTER}(${JSON.stringify(baseUrl)}, ${JSON.stringify(source)})`;
    this.pipeline.document.invoke(() => void this.realm.evaluate(rewriteClassic(code, importer), source));
    this.currentScript = outer;
  }

  /** A script may read what its page may: files under the root, and the network if that is on. */
  private async fetch(address: string | URL | Request, init?: RequestInit): Promise<Response> {
    const request = typeof address === 'object' && 'url' in address ? address : { url: String(address), method: 'GET' };
    const method = init?.method ?? request.method;
    if (method.toUpperCase() !== 'GET') throw new TypeError(`a page's fetch() can only GET, not ${method}`);
    const { bytes, contentType } = await this.read('resource', new URL(request.url, this.pipeline.document.baseURI).href, undefined)
      .catch((cause: Error) => Promise.reject(new TypeError(cause.message, { cause })));
    return new Response(bytes as Uint8Array<ArrayBuffer>, { headers: contentType ? { 'content-type': contentType } : {} });
  }

  private async read(kind: string, url: string, from: SourceLocation | undefined): Promise<Resource> {
    this.loads++;
    try {
      return await this.pipeline.resources.read(url, from);
    } catch (cause) {
      const { code = 'load-failed', message } = cause as RinchError;
      const error = new RinchError(code, `could not load the ${kind} ${this.host.describeUrl(url)}: ${message}`, { cause });
      throw from ? located(error, from) : error;
    }
  }

  private reportRejection(reason: unknown): void {
    if (fireEvent(this.window, Object.assign(new Event('unhandledrejection', { cancelable: true }), { reason }))) this.report(reason);
  }

  private sourceOf({ sourceLine, nodeDocument }: Element): SourceLocation {
    return { file: this.host.describeUrl(nodeDocument.loadUrl), line: Math.max(1, sourceLine) };
  }

  private enterState(state: 'interactive' | 'complete'): void {
    this.pipeline.document.readyState = state;
    this.fire(this.pipeline.document, 'readystatechange');
  }

  private fire(target: Node | PageWindow, type: string, bubbles = false): void {
    if (!this.isClosed) fireEvent(target, new Event(type, { bubbles }));
  }
}
