import type { OwnedClipboard } from '../x11/x11-clipboard.ts';

const open = async (): Promise<OwnedClipboard> => (await import('../x11/x11-clipboard.ts')).openX11Clipboard();

/**
 * The clipboard of X11, on connections apart from SDL's. SDL2 blocks while it waits for a text, drops one that comes in parts,
 * cannot offer one of over 16 MiB, and leaves what was copied on the root window for good.
 */
export class DetachedClipboard {
  private writer: Promise<OwnedClipboard> | null = null;

  async read(): Promise<string | null> {
    await this.writer;
    const { clipboard, close } = await open();
    return clipboard.read().finally(close);
  }

  async write(text: string): Promise<void> {
    (await (this.writer ??= open())).clipboard.write(text);
  }

  close(): void {
    this.writer?.then(({ close }) => close(), () => {});
  }
}
