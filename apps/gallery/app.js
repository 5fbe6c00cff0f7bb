import { run } from 'rinch-ts/shell';
import { Gallery } from './gallery.js';

await run(Gallery, { title: 'Component gallery', width: 1120, height: 760 });
