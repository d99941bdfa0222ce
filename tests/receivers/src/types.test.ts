import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('applications compile with narrowed payloads and no casts', { timeout: 120_000 }, () => {
  const tsc = join(import.meta.dirname, '../../../node_modules/typescript/bin/tsc');
  const project = join(import.meta.dirname, '../types');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '--project', project], { encoding: 'utf8' });
  expect(stdout).toBe('');
  expect(status).toBe(0);
});
