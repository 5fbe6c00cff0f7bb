import { encodedImage } from '../../crates-ts/raster/drawing.fixture.ts';

const SIDE = 16;
const little = (bytes, value) => Buffer.from(Array.from({ length: bytes }, (_, index) => value >> (8 * index)));

export const png = async (side = SIDE, colorAt = (x, y) => ((x * 16) << 24 | (y * 16) << 16 | 255) >>> 0) =>
  Buffer.from((await encodedImage(side, side, colorAt)).bytes);

const JPEG = Buffer.from(`
  /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwL
  DBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAA
  Bgf/xAAiEAABAgQHAQAAAAAAAAAAAAABAhEABAUhEiIxQVGB0XH/xAAVAQEBAAAAAAAAAAAAAAAAAAABAv/EAB0RAAAFBQAAAAAAAAAAAAAAAAABBTHRBAYhQfD/2gAMAwEA
  AhEDEQA/AJ/IUJOEMjLowsOzCaQoYKA6Mvxk+mE0jQy6SUbWcX6G0JpGhHGklN+Gc+DWLq1SOhj0C31tsj//2Q==`, 'base64');
const WEBP = Buffer.from(`
  UklGRnwAAABXRUJQVlA4IHAAAADQAgCdASoQABAAAsBMJbACdH8EwAbwmdv29fr8IbJAAP73yL0tCYUT+03PD7T4XHEaSV8rbwBdlJHBao0Cv0Zh4L1pacboZ2/A3ihxuPxc
  NEjk9oUuE70i3poCJlaFE5KT0jef92nBv9i12TeAAAAA`, 'base64');

function bmp() {
  const pixels = Buffer.from(Array.from({ length: 3 * SIDE * SIDE }, (_, index) => index * 7));
  const info = [little(4, 40), little(4, SIDE), little(4, SIDE), little(2, 1), little(2, 24), Buffer.alloc(24)];
  return Buffer.concat([Buffer.from('BM'), little(4, 54 + pixels.length), little(4, 0), little(4, 54), ...info, pixels]);
}

/** With 128 colours each code is a byte, as long as the table is cleared before it fills. */
export function gif(frameSide = SIDE) {
  const palette = Buffer.from(Array.from({ length: 3 * 128 }, (_, index) => index * 5));
  const rows = Array.from({ length: SIDE }, (_, y) => Buffer.from([SIDE + 1, 128, ...Array.from({ length: SIDE }, (__, x) => x + y)]));
  const frame = [Buffer.from([0x2c, 0, 0, 0, 0]), little(2, frameSide), little(2, frameSide), Buffer.from([0, 7])];
  const screen = [Buffer.from('GIF89a'), little(2, SIDE), little(2, SIDE), Buffer.from([0x86, 0, 0]), palette];
  return Buffer.concat([...screen, ...frame, ...rows, Buffer.from([1, 129, 0, 0x3b])]);
}

export function ico(picture) {
  return Buffer.concat([Buffer.from([0, 0, 1, 0, 1, 0, SIDE, SIDE, 0, 0, 1, 0, 32, 0]), little(4, picture.length), little(4, 22), picture]);
}

const original = await png();

/** A picture of 16x16 pixels in each format. */
export const IMAGES = { png: original, jpeg: JPEG, webp: WEBP, gif: gif(), bmp: bmp(), ico: ico(original) };

export const dataUrl = (bytes) => `data:image/x;base64,${Buffer.from(bytes).toString('base64')}`;
