export const VIEWPORT = { width: 400, height: 300 };

export const documentOf = ({ markup }) => `<!doctype html><style>body{margin:0}</style><body>${markup}`;

/** Runs in the page, so it may use nothing from around it. */
function listen(document, events) {
  const [types, properties = []] = events.split(':').map((list) => list.split(' ').filter(Boolean));
  const nameOf = (value) => (value?.nodeName ? value.id || value.nodeName.toLowerCase() : String(value));
  document.log = [];
  for (const type of types) {
    document.addEventListener(type, (event) => {
      const shown = properties.filter((name) => event[name]).map((name) => ` ${name}=${nameOf(event[name])}`);
      document.log.push(`${type} ${nameOf(event.target)}${shown.join('')}`);
    }, true);
  }
}

/** `evaluate` calls a function with the page's document. Gives a line for each step that logged something. */
export async function play({ events, steps }, page, evaluate, nextFrame) {
  const lines = [];
  await nextFrame();
  await evaluate(listen, events);
  for (const step of steps) {
    const [name, ...parameters] = Array.isArray(step) ? step : ['keyboard.press', step];
    const [device, method] = name.split('.');
    const result = typeof step === 'function' ? await evaluate(step) : await page[device][method](...parameters);
    await nextFrame();
    const log = await evaluate((document) => document.log.splice(0));
    if (log.length > 0) lines.push(`${typeof step === 'function' ? 'script' : method}: ${log.join(', ')}`);
    if (typeof step === 'function' && result !== undefined) lines.push(`= ${result}`);
  }
  return lines;
}
