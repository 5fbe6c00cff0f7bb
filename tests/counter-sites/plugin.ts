import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';

const SOURCE = /^crates-ts\/(?!bench\/|perf\/).*(?<!\.test|\.fixture)\.ts$/;
const COUNTER = /\bCounter\.[A-Z]\w+/g;

const nameOf = (path) => relative('.', path).split(sep).join('/');
const isComment = (line) => /^\s*(\/\/|\/?\*)/.test(line);

/** Calls `visit` for each mention of a counter in the code, and puts what it returns in that place. */
function mapSites(name, code, visit) {
  const lines = code.split('\n');
  return lines.map((line, index) => (isComment(line) ? line : line.replace(COUNTER, (counter) => visit(`${name}:${index + 1} ${counter}`, counter))));
}

function allSites() {
  const sites = [];
  const names = readdirSync('crates-ts', { recursive: true }).map((path) => nameOf(join('crates-ts', path)));
  for (const name of names.filter((each) => SOURCE.test(each))) mapSites(name, readFileSync(name, 'utf8'), (site) => sites.push(site));
  return sites;
}

/** Fails a run of the whole suite if no test reaches some place in the source that counts work. */
export function counterSites() {
  const folder = resolve('build/counter-sites');
  const reporter = {
    onTestRunStart() {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
    },
    onTestRunEnd() {
      const reached = new Set(readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8'))));
      const sites = allSites();
      const missed = sites.filter((site) => !reached.has(site));
      console.log(`Tests reached ${sites.length - missed.length} of the ${sites.length} places that count work.`);
      for (const site of missed) console.error(`  not reached: ${site}`);
      if (missed.length > 0) process.exitCode = 1;
    },
  };
  return {
    name: 'counter-sites',
    enforce: 'pre',
    config: () => ({
      test: { env: { COUNTER_SITES_FOLDER: folder }, setupFiles: ['tests/counter-sites/record.ts'], reporters: ['default', reporter] },
    }),
    transform(code, id) {
      const name = nameOf(id);
      if (!SOURCE.test(name)) return null;
      const lines = mapSites(name, code, (site, counter) => `((globalThis.reachedCounterSites ??= new Set()).add(${JSON.stringify(site)}), ${counter})`);
      return { code: lines.join('\n'), map: null };
    },
  };
}
