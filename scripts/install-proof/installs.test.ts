import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { sourcesByImport } from '../build/contents.ts';
import { publishedPackages, ROOT } from '../build/workspace.ts';
import { emptyProject, tarballs } from './project.ts';

const CONSUMER = join(import.meta.dirname, 'consumer');
/** Its Hono is not the dashboard's, so that the types fail if they name the wrong one. */
const APPLICATION_NEEDS = ['express@5', 'koa@3', 'fastify@5', 'hono@4'];
/** TypeScript 7 has no `node10` resolution. */
const COMPILERS = ['typescript@7', 'typescript6@npm:typescript@6.0'];
const APPLICATION_TYPES = ['@types/express@5', '@types/koa@3', '@types/node@26'];

const routes = [
  {
    name: 'git',
    specs: [`git+${pathToFileURL(resolve(ROOT))}`],
    rename: (text) => text.replaceAll('@hookseal/core', 'hookseal').replaceAll('@hookseal/', 'hookseal/'),
  },
  { name: 'the tarballs', specs: tarballs(), rename: (text) => text },
];

describe.each(routes)('installed from $name', ({ specs, rename }) => {
  const { folder, run } = emptyProject();
  const hookseal = join(folder, 'node_modules/.bin/hookseal');

  beforeAll(async () => {
    await run('npm', ['install', ...specs]);
    await run('npm', ['install', ...APPLICATION_NEEDS, ...APPLICATION_TYPES, ...COMPILERS]);
    for (const file of readdirSync(CONSUMER)) {
      const text = rename(readFileSync(join(CONSUMER, file), 'utf8'));
      const copies = file === 'typed.ts' ? [file, 'typed.mts', 'typed.cts'] : [file];
      for (const copy of copies) writeFileSync(join(folder, copy), text);
    }
  });

  test('sends on SQLite, verifies, and replays a dead letter', async () => {
    const { stdout } = await run('node', ['send.mjs']);
    expect(JSON.parse(stdout)).toEqual({ verified: [{ order: 7 }, { order: 7 }], deadLetters: [1, 0] });
  });

  test('runs hookseal demo', async () => {
    const { stdout } = await run(hookseal, ['demo']);
    expect(stdout).toMatch(/replay/i);
  });

  test('runs hookseal conformance', async () => {
    const { stdout } = await run('node', ['conform.mjs', hookseal]);
    const outcomes = JSON.parse(stdout).results.map(({ outcome }) => outcome);
    expect(outcomes).toContain('passed');
    expect(outcomes).not.toContain('failed');
  });

  test('loads no driver or HTTP client for hookseal --help', async () => {
    const { stdout, stderr } = await run(hookseal, ['--help'], { env: { NODE_PATH: '', NODE_DEBUG: 'esm' } });
    expect(stdout).toContain('Usage: hookseal');
    expect(stderr).toContain('node_modules/commander/');
    expect(stderr).not.toMatch(/node_modules\/(better-sqlite3|pg|undici|[a-z-]*hono)\//);
  });

  // Vitest cannot be required at all. Hono and commander have no CommonJS build.
  test.each([
    ['the ES modules', [], /vitest$/, true],
    ['the CommonJS build', ['--no-require-module'], /(vitest|dashboard|command)$/, false],
  ])('requires every subpath from %s, with one WebhookError', async (_, flags, leftOut, sameAsImport) => {
    const subpaths = Object.keys(sourcesByImport(publishedPackages())).filter((name) => !leftOut.test(name));
    const { stdout, stderr } = await run('node', [...flags, 'load.cjs', ...subpaths.map(rename)]);
    expect(JSON.parse(stdout)).toEqual({ differing: [], isWebhookError: [true, true], sameAsImport });
    expect(stderr).toBe('');
  });

  test.each([
    ['nodenext', 'typescript', '--module nodenext typed.mts'],
    ['nodenext as CommonJS', 'typescript', '--module nodenext typed.cts'],
    ['node16 as CommonJS', 'typescript', '--module node16 typed.cts'],
    ['bundler', 'typescript', '--module preserve --skipLibCheck typed.ts'],
    [
      'node10',
      'typescript6',
      '--module commonjs --moduleResolution node10 --ignoreDeprecations 6.0 --skipLibCheck typed.ts',
    ],
  ])('has types under %s resolution', async (_, compiler, flags) => {
    const tsc = `node_modules/${compiler}/bin/tsc --noEmit --strict --target es2023 --types node`;
    await expect(run('node', `${tsc} ${flags}`.split(' '))).resolves.toBeDefined();
  });

  test.each([['browser'], ['workerd']])('bundles for %s with no import of Node', async (condition) => {
    const portable = ['@hookseal/core', '@hookseal/core/fetch', '@hookseal/core/testing', '@hookseal/hono'];
    const contents = rename(
      portable.map((name, index) => `export * as m${index} from '${name}';`).join('\n'),
    );
    const { metafile } = await build({
      stdin: { contents, resolveDir: folder },
      bundle: true,
      format: 'esm',
      platform: 'neutral',
      conditions: [condition],
      external: ['node:*'],
      metafile: true,
      write: false,
    });
    expect(Object.values(metafile.outputs).map(({ imports }) => imports)).toEqual([[]]);
  });
});
