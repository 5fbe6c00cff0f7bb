import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('frames are the same in another order, and with other installed fonts', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-fonts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'fonts'));
  copyFileSync('fonts/JetBrainsMono-Regular.ttf', join(folder, 'fonts/only.ttf'));
  const alias = '<alias binding="same"><family>Inter</family><prefer><family>JetBrains Mono</family></prefer></alias>';
  writeFileSync(join(folder, 'fonts.conf'), `<fontconfig><dir>${folder}/fonts</dir>${alias}</fontconfig>`);
  const env = { PATH: process.env.PATH, CI: '1', NO_COLOR: '1', FONTCONFIG_FILE: join(folder, 'fonts.conf') };
  const flags = ['--sequence.shuffle', '--sequence.seed=7', '--no-isolate', '--maxWorkers=1', '--reporter=json'];
  const output = execFileSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', 'frames/list', 'frames/repaint', ...flags], { env });
  const { numFailedTests, numPassedTests } = JSON.parse(output.toString());
  expect(numFailedTests).toBe(0);
  expect(numPassedTests).toBeGreaterThan(20);
});
