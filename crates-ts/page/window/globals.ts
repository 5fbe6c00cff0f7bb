import { RinchError, refuseOption } from '../../diagnostics/index.ts';
import { formDataClass } from '../../dom/index.ts';
import { Page } from '../page.ts';

/** The runtime keeps its own time, so that its libraries, and fake timers, work as they did. */
const RUNTIME_NAMES = ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'queueMicrotask', 'performance'];
const ENGINE_NAMES = ['constructor', 'eventDocument', 'environmentChanged', 'listenerLists'];
const SELF_NAMES = ['window', 'self', 'top', 'parent'];

let installed: { isOpen: boolean; readonly uninstall: () => void } | null = null;

/**
 * Makes the global object the page's window, for libraries that expect a browser. Call it before they are imported.
 * The result puts back what was there. Closing the page does not, since a library may still have work queued.
 */
export function installGlobals(page: Page): () => void {
  if (!(page instanceof Page)) refuseOption('installGlobals takes the page that openPage() resolves to');
  if (installed?.isOpen) throw new RinchError('globals-taken', "a page's globals are installed already: close it or uninstall them first");
  installed?.uninstall();
  const { window, document } = page;
  const originals = new Map<string, PropertyDescriptor | undefined>();
  const installation = { isOpen: true, uninstall };
  const forget = page.onClose(() => (installation.isOpen = false));
  const names = new Set([window, Object.getPrototypeOf(window) as object].flatMap((holder) => Object.getOwnPropertyNames(holder)));
  for (const name of [...RUNTIME_NAMES, ...ENGINE_NAMES]) names.delete(name);
  // It extends the runtime's own, which is about to be out of reach.
  formDataClass();
  for (const name of names) {
    originals.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
    const descriptor = SELF_NAMES.includes(name) ? { value: globalThis, writable: true } : forwarded(window, name);
    Object.defineProperty(globalThis, name, { ...descriptor, configurable: true });
  }
  document.defaultView = globalThis as never;
  installed = installation;
  return uninstall;

  function uninstall(): void {
    if (originals.size === 0) return;
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(globalThis, name, original);
      else Reflect.deleteProperty(globalThis, name);
    }
    originals.clear();
    document.defaultView = window;
    installed = null;
    forget();
  }
}

/** What is live stays so. As in a browser, a program may put a value of its own in the place of one that is read-only. */
function forwarded(window: object, name: string): PropertyDescriptor {
  const own = Object.getOwnPropertyDescriptor(window, name) ?? Object.getOwnPropertyDescriptor(Object.getPrototypeOf(window), name);
  if (!own?.get) return { value: own?.value, writable: true };
  const replace = (value: unknown): unknown => Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return { get: own.get.bind(window), set: own.set?.bind(window) ?? replace };
}
