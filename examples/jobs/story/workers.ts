import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Defer } from '@hookseal/example-support/story';

const SCRIPT = fileURLToPath(new URL('../service/worker.ts', import.meta.url));

/** Starts a worker process. The function that it returns stops it, and gives its last words. */
export async function spawnWorker(
  defer: Defer,
  settings: Record<string, string>,
): Promise<() => Promise<string>> {
  const child = spawn(process.execPath, [SCRIPT], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  defer(() => child.kill() && closed);
  if ((await lines.next()).done) throw new Error('A worker did not start.');

  return async () => {
    child.kill();
    return (await lines.next()).value ?? 'ended without a word';
  };
}
