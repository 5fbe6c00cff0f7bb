/** A frame as video encoders take it: full planes of Y, Cb and Cr, by BT.601, in studio range. */
export class YuvFrame {
  constructor(width, height) {
    this.planes = new Uint8Array(3 * width * height);
  }

  /** Converts these rectangles of opaque pixels, and keeps the rest. */
  update({ width, height, data }, damage) {
    const { planes } = this;
    for (const area of damage) {
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let at = y * width + area.x, end = at + area.width; at < end; at++) {
          const red = data[4 * at], green = data[4 * at + 1], blue = data[4 * at + 2];
          planes[at] = 16 + ((66 * red + 129 * green + 25 * blue + 128) >> 8);
          planes[width * height + at] = 128 + ((-38 * red - 74 * green + 112 * blue + 128) >> 8);
          planes[2 * width * height + at] = 128 + ((112 * red - 94 * green - 18 * blue + 128) >> 8);
        }
      }
    }
  }
}
