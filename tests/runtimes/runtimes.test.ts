import { execFile } from 'node:child_process';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { vectors } from '@hookseal/test-vectors';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findRuntime } from './find-runtime.ts';
import { scenarios } from './suite/scenarios.ts';

const TIMEOUT_MS = 120_000;

const here = import.meta.dirname;
const [bun, deno] = ['bun', 'deno'].map(findRuntime);
const workerd = createRequire(import.meta.url)('workerd').default;

const runs = [
  { name: 'Node', program: process.execPath, args: ['hono/script.mjs'] },
  { name: 'Node with Hono 4', program: process.execPath, args: ['hono4/script.mjs'] },
  { name: 'Bun', program: bun, args: ['hono/script.mjs'] },
  { name: 'Deno, with no permissions', program: deno, args: ['run', '--no-prompt', 'hono/script.mjs'] },
  {
    name: 'workerd, on WebCrypto',
    program: workerd,
    args: ['test', 'hono/workerd.capnp'],
    hasNodeModules: false,
  },
];

const count = (kind) => Object.values(vectors).flatMap((file) => file[kind]).length;
const routeChecks = count('verification') + count('handshakes');
const passed = {
  verifier: count('verification'),
  signer: count('signing'),
  '/fetch': routeChecks,
  'Hono handleWebhook': routeChecks,
  'Hono verifyWebhook': routeChecks,
  'new keys': Object.keys(vectors).length,
  scenarios: Object.keys(scenarios).length,
};

let folder = '';

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'hookseal-runtimes-'));
  for (const hono of ['hono', 'hono4']) {
    await build({
      absWorkingDir: here,
      entryPoints: ['launchers/script.ts', 'launchers/worker.ts'],
      outdir: join(folder, hono),
      outExtension: { '.js': '.mjs' },
      alias: { hono },
      bundle: true,
      format: 'esm',
      // On this platform, an import of a Node module fails the build.
      platform: 'neutral',
    });
  }
  await copyFile(join(here, 'launchers/workerd.capnp'), join(folder, 'hono/workerd.capnp'));
});

afterAll(() => rm(folder, { recursive: true }));

for (const { name, program, args, hasNodeModules = true } of runs) {
  test(`core, /fetch and Hono pass the vectors on ${name}`, {
    skip: !program,
    timeout: TIMEOUT_MS,
  }, async () => {
    const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
    const { stdout } = await promisify(execFile)(program, args, { cwd: folder, env, timeout: TIMEOUT_MS });
    expect(JSON.parse(stdout)).toEqual({ failures: [], passed, hasNodeModules });
  });
}
