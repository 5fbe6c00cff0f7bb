// What a window has for being a browser's, and not for showing a document.
import { ident } from 'css-tree/utils';
import { type Document, ErrorEvent, fireEvent, isHeard } from '../../dom/index.ts';
import { supportsCondition } from '../../style/index.ts';
import type { Clipboard } from '../editing/clipboard.ts';
import { Storage } from './storage.ts';

export interface BrowserMembers {
  readonly navigator: {
    readonly userAgent: string;
    readonly language: string;
    readonly clipboard: { readText(): Promise<string>; writeText(text: string): Promise<void> };
  };
  readonly localStorage: Storage;
  readonly sessionStorage: Storage;
  readonly CSS: { supports(conditionOrName: string, value?: string): boolean; escape(text: string): string };
  reportError(error: unknown): void;
  alert(message?: string): void;
  confirm(message?: string): boolean;
  prompt(message?: string): string | null;
  open(url?: string): null;
  focus(): void;
  blur(): void;
}

/** The same on every host, so that a page does the same. */
const NAVIGATOR = {
  userAgent: 'Mozilla/5.0 (X11; Linux x86_64) rinch-ts', appVersion: '5.0 (X11)', platform: 'Linux x86_64', vendor: '', language: 'en-US',
  languages: Object.freeze(['en-US']), onLine: true, cookieEnabled: true, maxTouchPoints: 0,
};

export function browserMembers(document: Document, clipboard: Clipboard): BrowserMembers {
  const unshown = <Answer>(name: string, answer: Answer) => (text = ''): Answer => {
    document.services.diagnose('dialog-ignored', `ignored ${name}(${JSON.stringify(String(text))}): a page opens no other window`);
    return answer;
  };
  return {
    navigator: {
      ...NAVIGATOR,
      clipboard: { readText: async () => clipboard.readText(), writeText: async (text) => clipboard.writeText(String(text)) },
    },
    localStorage: new Storage(),
    sessionStorage: new Storage(),
    CSS: {
      supports: (first, value) => supportsCondition(value === undefined ? String(first) : `(${first}: ${value})`),
      escape: (text) => ident.encode(String(text)),
    },
    reportError: (error) => document.services.reportError(error),
    alert: unshown('alert', undefined),
    confirm: unshown('confirm', false),
    prompt: unshown('prompt', null),
    open: unshown('open', null),
    focus: () => {},
    blur: () => {},
  };
}

/** https://html.spec.whatwg.org/#report-an-exception. False if a listener has dealt with it. */
export function announceError({ window, currentEvent }: Document, error: unknown): boolean {
  // What an error's own listener throws is not announced again.
  if (!window || currentEvent instanceof ErrorEvent || !isHeard(window, 'error')) return true;
  const message = String((error as Error | null)?.message ?? error);
  return fireEvent(window, new ErrorEvent('error', { cancelable: true, message, error }));
}
