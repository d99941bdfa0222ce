import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The program of a runtime such as `bun`: from `$HOOKSEAL_RUNTIMES/<name>/bin`, or on the PATH. A missing one is
 * announced or, with `HOOKSEAL_NO_SKIP` set, a failure.
 */
export function findRuntime(name: string): string | undefined {
  const { HOOKSEAL_RUNTIMES, HOOKSEAL_NO_SKIP, PATH = '' } = process.env;
  const installed = HOOKSEAL_RUNTIMES ? [join(HOOKSEAL_RUNTIMES, name, 'bin')] : [];
  const found = [...installed, ...PATH.split(delimiter)].map((folder) => join(folder, name)).find(existsSync);
  if (found) return found;
  if (HOOKSEAL_NO_SKIP) throw new Error(`${name} is not installed, and no suite may be skipped.`);
  process.stderr.write(`Skipping the tests on ${name}: it is in neither $HOOKSEAL_RUNTIMES nor the PATH.\n`);
  return undefined;
}
