/** A sheet or another piece of CSS, as the tokenizer is to see it: https://drafts.csswg.org/css-syntax/#input-preprocessing */
export class CssText {
  readonly text: string;
  private readonly lineEnds: number[] = [];

  constructor(source: string) {
    this.text = source.includes('\r') || source.includes('\0') ? source.replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD') : source;
  }

  /** From 0. Lines are counted only as far as is asked. */
  lineAt(offset: number): number {
    const { lineEnds, text } = this;
    for (let last = lineEnds.at(-1) ?? -1; last < offset; lineEnds.push(last)) {
      last = text.indexOf('\n', last + 1);
      if (last < 0) last = text.length;
    }
    let low = 0;
    for (let high = lineEnds.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (lineEnds[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
