// The chat's replies come from a template, whatever is asked, and arrive a word at a time.
import { batch, signal } from 'rinch-ts/ui';
import { MarkdownStream } from '../markdown/stream.js';
import { measured, sensorAt, sequence } from './plant.js';

const WORD_INTERVAL = 40;

export function reportOn(id) {
  const { name, place } = sensorAt(id);
  const day = Array.from({ length: 24 }, (_, hour) => measured(id, hour));
  const row = (label, degrees) => `| ${label} | ${String(day.indexOf(degrees)).padStart(2, '0')}:00 | ${degrees.toFixed(1)}° |`;
  const [low, high] = [Math.min(...day), Math.max(...day)];
  return `### ${name} on January 1

The sensor in **${place}** moved through ${(high - low).toFixed(1)} degrees, and missed *no* reading.

| | Time | Reading |
|---|---|--:|
${row('Lowest', low)}
${row('Highest', high)}

To be warned earlier:

1. Pick \`${name}\` in the tree.
2. Lower the limit in its rule:

\`\`\`js
if (degrees < ${Math.floor(high) - 1}) return null;
\`\`\`

> Rules run once an hour, so a short peak can pass unseen.
`;
}

export function pastMessageAt(id) {
  const sensor = Math.floor(id / 2) % 1000;
  return id % 2 === 0 ? { id, isQuestion: true, text: `How did ${sensorAt(sensor).name} do?` } : { id, text: reportOn(sensor) };
}

/** `window` gives the timers, so that they follow the page's clock. */
export function conversationOf(pastCount, window) {
  const added = [];
  const current = () => sequence(pastCount + added.length, (id) => (id < pastCount ? pastMessageAt(id) : added[id - pastCount]));
  const messages = signal(current());
  const add = (message) => {
    added.push({ id: pastCount + added.length, ...message });
    messages.set(current());
  };
  const ask = (text, sensor) => {
    const stream = new MarkdownStream();
    const words = reportOn(sensor).match(/\S+\s*/g);
    batch(() => [{ isQuestion: true, text }, { stream }].forEach(add));
    const timer = window.setInterval(() => {
      stream.append(words.shift());
      if (words.length > 0) return;
      stream.finish();
      window.clearInterval(timer);
    }, WORD_INTERVAL);
  };
  return { messages, ask };
}
