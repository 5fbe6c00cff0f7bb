// A process of its own, which ends a launched app's process group when its stdin closes. The system closes that however the server
// ends, SIGKILL included.
import { spawnSync } from 'node:child_process';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE = 1500;
const POLL_INTERVAL = 25;
const leader = Number(process.argv[2]);

/** Says whether the group still had a process. */
function signalGroup(signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

// To `kill`, 0 and -1 mean far more than one group.
if (!Number.isInteger(leader) || leader <= 1) throw new RangeError('the argument must be the id of a process group');
await finished(process.stdin.resume()).catch(() => {});
if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(leader), '/T', '/F']);
else if (signalGroup('SIGTERM')) {
  for (let waited = 0; waited < GRACE && signalGroup(0); waited += POLL_INTERVAL) await sleep(POLL_INTERVAL);
  signalGroup('SIGKILL');
}
