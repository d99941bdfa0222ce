import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('passes all five steps with the four frameworks', async () => {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const env = { PATH: process.env.PATH };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['demo.ts'], {
    cwd,
    env,
  });

  for (const name of ['Express', 'Koa', 'Fastify', 'Hono']) {
    expect(stdout).toMatch(new RegExp(`✓ ${name} +verified progress, completed, order.created, order.paid`));
    expect(stdout).toMatch(new RegExp(`✓ ${name} +forged +→ 401`));
  }
  expect(stdout).toContain('All 5 steps passed');
  expect(stderr).toBe('');
});
