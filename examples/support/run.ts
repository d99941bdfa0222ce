import { fileURLToPath } from 'node:url';
import { execa, type ResultPromise } from 'execa';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** An example's process. Awaiting it gives its output and exit code, whatever that is. */
export type Example = ResultPromise<{ reject: false }>;

/** Starts an example as its README does, with none of the caller's settings. */
export function runExample(name: string, args: string[] = [], env: Record<string, string> = {}): Example {
  return execa(process.execPath, [`examples/${name}/main.ts`, ...args], {
    cwd: ROOT,
    env,
    extendEnv: false,
    reject: false,
  });
}
