import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runProgram } from './programs.ts';

/** The hash of the commit that `ref` names. From then on git sees only that, so no ref can be taken for an option. */
export async function commitOf(ref: string): Promise<string> {
  const printed = await runProgram('git', ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]).catch(() => '');
  if (!/^[0-9a-f]+\n$/.test(printed)) throw new Error(`"${ref}" names no commit in this repository`);
  return printed.trim();
}

/**
 * Gives `work` a folder with the files of `commit`, but with the working tree's version of the `borrowed` paths.
 * It lies under build/, where it finds the working tree's packages unless its lock file asks for others.
 */
export async function withCheckout<Result>(
  commit: string, borrowed: readonly string[], work: (folder: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync('build', { recursive: true });
  const folder = mkdtempSync(resolve('build', 'checkout-'));
  try {
    await runProgram('git', ['archive', '--output', join(folder, 'files.tar'), commit]);
    await runProgram('tar', ['-xf', 'files.tar'], folder);
    for (const path of borrowed) {
      rmSync(join(folder, path), { recursive: true, force: true });
      cpSync(path, join(folder, path), { recursive: true });
    }
    const hasSamePackages = readFileSync('package-lock.json').equals(readFileSync(join(folder, 'package-lock.json')));
    if (!hasSamePackages) await runProgram('npm', ['ci', '--ignore-scripts'], folder);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Bundles a folder of crates-ts/bench in the project at `folder`, and gives the folder of the result. */
export async function bundleTool(folder: string, tool: string): Promise<string> {
  await runProgram(process.execPath, ['.ci/bundle.js', `crates-ts/bench/${tool}`], folder);
  return resolve(folder, 'build', tool);
}
