import { IndexedList } from '../tree/collections.ts';

const FORMAT_ALIASES = new Map([['text', 'text/plain'], ['url', 'text/uri-list']]);

function typeOf(format: string): string {
  const type = String(format).toLowerCase();
  return FORMAT_ALIASES.get(type) ?? type;
}

export class FileList extends IndexedList<File> {}

export class DataTransferItem {
  constructor(readonly data: string | File, readonly type: string) {}

  get kind(): 'string' | 'file' {
    return typeof this.data === 'string' ? 'string' : 'file';
  }

  getAsFile(): File | null {
    return typeof this.data === 'string' ? null : this.data;
  }

  getAsString(callback: (text: string) => void): void {
    const { data } = this;
    if (typeof data === 'string') queueMicrotask(() => callback(data));
  }
}

export class DataTransferItemList extends IndexedList<DataTransferItem> {
  constructor(private readonly held: DataTransferItem[] = []) {
    super(held);
  }

  add(data: string | File, type = ''): DataTransferItem {
    const item = new DataTransferItem(data, typeof data === 'string' ? typeOf(type) : data.type);
    this.held.push(item);
    return item;
  }

  remove(index: number): void {
    this.held.splice(index, 1);
  }

  clear(): void {
    this.held.length = 0;
  }
}

/** https://html.spec.whatwg.org/#the-datatransfer-interface */
export class DataTransfer {
  dropEffect = 'none';
  effectAllowed = 'none';
  readonly items = new DataTransferItemList();

  get files(): FileList {
    return new FileList([...this.items].flatMap((item) => item.getAsFile() ?? []));
  }

  get types(): readonly string[] {
    return [...new Set([...this.items].map(({ kind, type }) => (kind === 'file' ? 'Files' : type)))];
  }

  getData(format: string): string {
    return ([...this.items].find(({ kind, type }) => kind === 'string' && type === typeOf(format))?.data as string | undefined) ?? '';
  }

  setData(format: string, data: string): void {
    this.clearData(format);
    this.items.add(String(data), format);
  }

  clearData(format?: string): void {
    for (const [index, { kind, type }] of [...this.items.entries()].reverse()) {
      if (kind === 'string' && (format === undefined || type === typeOf(format))) this.items.remove(index);
    }
  }
}
