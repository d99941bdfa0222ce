import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { handleWebhook } from '@hookseal/core/node';
import { listen } from '@hookseal/test-support';
import { beforeAll, expect, onTestFinished, test } from 'vitest';

const bin = fileURLToPath(new URL('bin.ts', import.meta.url));
const env = { ...process.env, WEBHOOK_SECRET: 'a-secret-for-testing', OTHER_SECRET: 'another' };
const types = new Set();
let url: string;

beforeAll(async () => {
  const listener = handleWebhook(
    { scheme: 'agovena', secret: env.WEBHOOK_SECRET },
    ({ type }, { request }) => void types.add(`${type} ${request.headers['x-stage']}`),
  );
  const server = await listen(createServer(listener));
  url = server.url;
  return server.close;
});

const run = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [bin, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test('a pass exits with 0, and the flags reach the receiver', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-command-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'event.json'), '\uFEFF{"type":"order.paid"}\r\n');
  const { status, stdout, stderr } = await run(
    url,
    '--scheme',
    'Agovena',
    '--format',
    'json',
    '--body',
    join(folder, 'event.json'),
    '--header',
    'X-Stage: a:b',
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ version: 1, ok: true });
  expect([...types]).toEqual(['order.paid a:b']);
});

test('the secret may be the first line of a file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-command-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'secrets'), `\uFEFF\r\n${env.WEBHOOK_SECRET} \r\nolder\r\n`);
  const { stdout } = await run(
    url,
    '--scheme',
    'agovena',
    '--json',
    '--secret-file',
    join(folder, 'secrets'),
  );
  expect(JSON.parse(stdout)).toMatchObject({ ok: true });
});

test('a .env file is not taken for the secret', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-command-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), `WEBHOOK_SECRET=${env.WEBHOOK_SECRET}\n`);
  expect(await run(url, '--scheme', 'agovena', '--secret-file', join(folder, '.env'))).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: There is a comment or a NAME=value in the secret file. It must hold only the value.\n',
  });
});

test('a failure exits with 1', async () => {
  const result = await run(url, '--scheme', 'agovena', '--secret-env', 'OTHER_SECRET', '--format', 'junit');
  expect(result).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('<failure type="refuses-valid"'),
  });
});

test.concurrent.for([
  [['URL'], "required option '--scheme"],
  [['--scheme', 'agovena'], 'Give either'],
  [['URL', '--scheme', 'agovena', '--secret-env', 'UNSET_SECRET'], 'UNSET_SECRET is unset'],
  [
    ['URL', '--scheme', 'agovena', '--secret-env', 'whsec_abc123'],
    'variable that --secret-env names is unset',
  ],
  [['URL', '--scheme', 'agovena', '--body', 'no-such-file.json'], 'Cannot read --body'],
  [['--scheme', 'agovena', '--exec', 'true', '--probe', 'URL'], 'cannot be used with'],
  [['--scheme', 'agovena', '--exec', 'true'], 'no answer'],
])('%j could not run, and exits with 2', async ([args, message], { expect }) => {
  const result = await run(...args.map((arg) => (arg === 'URL' ? url : arg)));
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
