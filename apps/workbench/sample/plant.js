// Made-up temperature sensors. Everything is worked out from its index when it is asked for, so any size costs nothing.

const SENSORS_IN_HALL = 8;
const SITES = ['North', 'Harbour', 'Quarry', 'Ridge', 'Delta', 'Orchard', 'Summit', 'Lakeside', 'Foundry', 'Meadow'];
const HOUR = 3_600_000;
const START = Date.UTC(2025, 0, 1);
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export const sequence = (length, at) => ({ length, at });

/** From 0 to 1, and always the same for the same two numbers. */
export function noise(a, b) {
  const mixed = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

/** The sensors are dealt out to the sites in turn. */
export function sensorAt(id) {
  const hall = Math.floor(id / SITES.length / SENSORS_IN_HALL);
  return { id, name: `T-${String(id + 1).padStart(5, '0')}`, place: `${SITES[id % SITES.length]}, Hall ${hall + 1}` };
}

/** Sites, their halls, and the sensors in those. */
export function sitesOf(sensorCount) {
  return SITES.map((name, site) => {
    const count = Math.ceil((sensorCount - site) / SITES.length);
    const hallAt = (hall) => {
      const first = hall * SENSORS_IN_HALL;
      const sensorIn = (index) => sensorAt((first + index) * SITES.length + site);
      return { name: `Hall ${hall + 1}`, children: sequence(Math.min(SENSORS_IN_HALL, count - first), sensorIn) };
    };
    return { name, children: sequence(Math.ceil(count / SENSORS_IN_HALL), hallAt) };
  });
}

export function measured(id, hour) {
  const usual = 15 + 15 * noise(id, -2);
  const daily = 3 * Math.sin(((hour % 24) / 12) * Math.PI);
  return Math.round((usual + daily + 4 * noise(id, hour) - 2) * 10) / 10;
}

/** Only the edits are held. */
export function readingsFor(hours) {
  const edits = new Map();
  return {
    hours,
    get: ({ id }, hour) => edits.get(id * hours + hour) ?? measured(id, hour),
    set: ({ id }, hour, degrees) => edits.set(id * hours + hour, degrees),
    titleOf(hour) {
      const date = new Date(START + hour * HOUR);
      return `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()} · ${date.toISOString().slice(11, 16)}`;
    },
  };
}

export const LINES_FOR_SENSOR = 8;

export function ruleLineAt(index) {
  const { id, name, place } = sensorAt(Math.floor(index / LINES_FOR_SENSOR));
  return [
    `// ${place}`,
    `watch('${name}', async (reading) => {`,
    `  const degrees = reading.raw * ${(0.95 + noise(id, -3) / 10).toFixed(3)};`,
    `  if (degrees < ${28 + (id % 5)}) return null;`,
    `  await notify(\`Too warm: \${degrees}\`);`,
    `  return { level: 'warn', retry: ${1 + (id % 3)} };`,
    '});',
    '',
  ][index % LINES_FOR_SENSOR];
}

export function logEntryAt(id) {
  const { name } = sensorAt(Math.floor(noise(id, -4) * 1000));
  const amount = noise(id, -5);
  const chance = noise(id, -6);
  const entry = (level, message) => ({ id, time: new Date(START + id * 2000).toISOString().slice(11, 19), level, message });
  if (chance < 0.08) return entry('error', `${name} did not answer in 5 s; its last reading stands in`);
  if (chance < 0.24) return entry('warn', `${name} is at ${(28 + amount * 5).toFixed(1)}°`);
  if (chance < 0.5) return entry('info', `stored ${200 + Math.floor(amount * 700)} readings`);
  return entry('info', `${name} answered in ${4 + Math.floor(amount * 60)} ms`);
}
