import { ManualDriver, loadCommands } from '../../crates-ts/inspect/index.ts';
import { open } from '../support/pages.ts';

const { COMMANDS, PageSession } = await loadCommands();

/** `run` gives a command's result as a client would get it, checked against its schema; `text` gives it as a reader would. */
export async function attach(page, driver = new ManualDriver(page)) {
  const session = new PageSession(driver);
  await session.attach();
  const run = async (name, args = {}) => {
    const result = JSON.parse(JSON.stringify(await session.run(name, args)));
    const { png: _png, ...structured } = result;
    COMMANDS.get(name).output.strict().parse(structured);
    return result;
  };
  return { page, session, run, text: async (name, args) => COMMANDS.get(name).format(await run(name, args)) };
}

export const inspected = async (markup, options) => attach(await open(markup, options));

/** The counters that are not zero, without the times. */
export const workIn = (counts) => Object.fromEntries(Object.entries(counts).filter(([name, count]) => count && !name.startsWith('time_')));
