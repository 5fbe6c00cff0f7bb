import { YuvFrame } from './yuv-frame.js';

/** Yields the page's frames as YUV planes, each valid until the next. Only what a frame changed is converted. */
export function* film(page, { seconds, rate }) {
  const frame = new YuvFrame(page.surface.width, page.surface.height);
  const stopListening = page.onPresent((surface, damage) => frame.update(surface, damage));
  try {
    for (let index = 0; index < seconds * rate; index++) {
      page.document.querySelector('footer').textContent = `${(index / rate).toFixed(1)} s`;
      page.render();
      yield frame.planes;
      page.clock.advance(1000 / rate);
    }
  } finally {
    stopListening();
  }
}
