import { run } from 'rinch-ts/shell';
import { h } from 'rinch-ts/ui';
import { Workbench } from './workbench.js';

await run(() => h(Workbench, { size: 10_000 }), { title: 'Workbench', width: 1500, height: 900 });
