import { VirtualGrid, h } from 'rinch-ts/ui';

const [COLDEST, WARM, HOT, HOTTEST] = [10, 27, 31, 35];

function sensorCell(name, { place }) {
  return h('div', { class: 'sensor' }, h('b', null, name), h('span', null, place));
}

function readingCell(degrees, change) {
  const share = Math.min(1, Math.max(0.04, (degrees - COLDEST) / (HOTTEST - COLDEST)));
  return h('div', { class: 'reading', 'data-heat': (degrees >= HOT && 'hot') || (degrees >= WARM && 'warm') || undefined },
    h('div', { class: 'meter' }, h('div', { style: { width: `${Math.round(share * 100)}%` } })),
    h('b', null, `${degrees.toFixed(1)}°`),
    h('span', null, change === null ? '' : `${change < 0 ? '−' : '+'}${Math.abs(change).toFixed(1)}`));
}

function parseDegrees(text) {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new Error('A reading is a number of degrees, such as 21.5.');
  return Number(text);
}

/** A row for each sensor, and a column for each hour. `readings` has `hours`, `titleOf(hour)`, `get(sensor, hour)` and `set`. */
export function ReadingsGrid({ sensors, readings, ...rest }) {
  const sensorColumn = { title: 'Sensor', width: 210, value: (sensor) => sensor.name, render: sensorCell };
  const hourColumn = (hour) => ({
    title: readings.titleOf(hour),
    align: 'end',
    value: (sensor) => readings.get(sensor, hour),
    render: (degrees, sensor) => readingCell(degrees, hour === 0 ? null : degrees - readings.get(sensor, hour - 1)),
    edit: (sensor, text) => readings.set(sensor, hour, parseDegrees(text)),
  });
  return h(VirtualGrid, {
    'aria-label': 'Readings',
    rows: sensors,
    key: (sensor) => sensor.id,
    columns: { length: readings.hours + 1, at: (index) => (index === 0 ? sensorColumn : hourColumn(index - 1)) },
    columnWidth: 220,
    rowHeight: 28,
    pinnedColumns: 1,
    ...rest,
  });
}
