import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { publishedPackages, ROOT } from '../build/workspace.ts';
import { emptyProject, tarballs } from './project.ts';

const tool = execa({ preferLocal: true, localDir: import.meta.dirname });

async function expectSound(tarball) {
  await tool('publint', ['--strict', tarball]);
  await tool('attw', [tarball]);
  const files = (await tool('tar', ['--list', '--file', tarball])).stdout.split('\n');
  expect(files).toEqual(expect.arrayContaining(['package/LICENSE', 'package/README.md']));
  expect(files.filter((file) => file.includes('/src/'))).toEqual([]);
}

test('there is one tarball for each package', () => {
  expect(tarballs()).toHaveLength(publishedPackages().length);
});

test.each(tarballs().map((path) => [basename(path), path]))('%s passes publint and attw', (_, path) =>
  expectSound(path),
);

describe('hookseal', () => {
  const { folder, run } = emptyProject();
  beforeAll(() => run('npm', ['pack', ROOT]));

  test('passes publint and attw', () =>
    expectSound(
      join(
        folder,
        readdirSync(folder).find((file) => file.endsWith('.tgz')),
      ),
    ));
});

describe.each(['express', 'koa', 'fastify', 'hono'])('@hookseal/%s', (adapter) => {
  const { folder, run } = emptyProject();

  test('brings only core and its framework', async () => {
    await run('npm', ['install', '--omit=peer', ...tarballs('core', adapter)]);
    const { packages } = JSON.parse(readFileSync(join(folder, 'node_modules/.package-lock.json'), 'utf8'));
    expect(Object.keys(packages)).toEqual([
      'node_modules/@hookseal/core',
      `node_modules/@hookseal/${adapter}`,
    ]);
  });
});

describe('@hookseal/sqlite', () => {
  const { run } = emptyProject();

  test('works when install scripts are blocked, as npm 12 does by default', async () => {
    await run('npm', ['install', '--ignore-scripts', ...tarballs('core', 'sender', 'sqlite')]);
    const script = `
      const { createSender, generateEncryptionKey } = require('@hookseal/sender');
      const store = require('@hookseal/sqlite').sqliteStore('webhooks.db');
      const sender = createSender({ profile: 'agovena', store, encryptionKey: generateEncryptionKey() });
      sender.stats().then(({ backlog }) => console.log(backlog)).then(() => sender.close());
    `;
    const { stdout } = await run('node', ['--eval', script]);
    expect(stdout).toBe('0');
  });
});
