// Joins a page's clipboard to the browser's.
import { messageOf } from '../diagnostics/index.ts';
import type { Page } from '../page/index.ts';

/** What every browser can put on the system's clipboard. */
const SHARED_TYPES = ['text/plain', 'text/html'];

export function receivePaste({ clipboard }: Page, pasted: DataTransfer): void {
  clipboard.receive(pasted.getData('text/plain'));
  const markup = pasted.getData('text/html');
  if (markup !== '' && !clipboard.data.types.includes('text/html')) clipboard.data.setData('text/html', markup);
}

export async function sendCopy({ clipboard: { data }, document }: Page): Promise<void> {
  const forms = SHARED_TYPES.filter((type) => data.types.includes(type)).map((type) => [type, new Blob([data.getData(type)], { type })]);
  if (forms.length === 0) return;
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(forms))]);
  } catch (error) {
    const reason = isSecureContext ? messageOf(error) : 'only https: and localhost may write to it';
    document.services.diagnose('clipboard-refused', `the browser's clipboard did not take the copy: ${reason}`);
  }
}
