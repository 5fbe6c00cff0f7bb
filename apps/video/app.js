// A host with its own loop: node apps/video/app.js | ffmpeg -i - rain.mp4
import { pipeline } from 'node:stream/promises';
import { Counter, openPage } from 'rinch-ts';
import { film } from './film.js';

const [width, height, rate] = [640, 360, 30];

if (process.stdout.isTTY) {
  console.error('This writes a YUV4MPEG2 video: send it to a file, or to `ffmpeg -i - rain.mp4`.');
  process.exit(2);
}
const page = await openPage({ file: new URL('scene.html', import.meta.url), width, height });
let frames = 0;
await pipeline(function* video() {
  yield `YUV4MPEG2 W${width} H${height} F${rate}:1 Ip A1:1 C444\n`;
  for (const planes of film(page, { seconds: 3, rate })) {
    frames++;
    yield Buffer.concat([Buffer.from('FRAME\n'), planes]);
  }
}, process.stdout);
const share = (100 * page.perf.total().get(Counter.RepaintedPx)) / (frames * width * height);
console.error(`${frames} frames, for which ${share.toFixed(1)}% of the pixels were painted and converted`);
page.close();
