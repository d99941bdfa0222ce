import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { createProgram } from '../src/program.ts';
import { BIN, run, scratchFolder } from './run.ts';

const cwd = scratchFolder();

const below = (command: Command): Command[] => command.commands.flatMap((child) => [child, ...below(child)]);

function helpOf(command: Command) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help;
}

describe('every command', () => {
  const commands = below(createProgram()).map(
    (command) => [`${command.parent?.name()} ${command.name()}`, command] as const,
  );

  it.each(commands)('%s has an example, and --json if it runs', (_, command) => {
    expect(helpOf(command)).toMatch(new RegExp(`Examples:\\n  \\$ hookseal (\\S+ )?${command.name()}`));
    if (command.commands.length === 0) expect(helpOf(command)).toContain('--json');
  });
});

/** Runs the command, which lists on stderr every module that it loads. */
function runTraced(args: string) {
  const trace = `import { writeSync } from 'node:fs';
    import { registerHooks } from 'node:module';
    registerHooks({ load(url, context, next) { writeSync(2, url + '\\n'); return next(url, context); } });`;
  writeFileSync(join(cwd, 'trace.mjs'), trace);
  return run(args, { cwd, env: { NODE_OPTIONS: '--import ./trace.mjs' } });
}

it('prints its help without loading the sender, a database driver or the dashboard', async () => {
  const { status, stdout, stderr } = await runTraced('--help');

  expect(status).toBe(0);
  expect(stdout).toContain('dead-letters');
  expect(stderr).toContain('commander');
  expect(stderr).not.toMatch(/sqlite|undici|packages\/(sender|postgres|dashboard)/);
});

it('loads no HTTP client where nothing is delivered', async () => {
  const { status, stderr } = await runTraced('endpoints add https://hooks.example/ --events a');

  expect(status).toBe(0);
  expect(stderr).toContain('packages/sender/');
  expect(stderr).not.toContain('undici');
});

it('reports a usage error on one line, without the value of an unknown option', async () => {
  const { status, stdout, stderr } = await run('sign - --scheme stripe --secret=whsec_hush');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^error: unknown option '--secret'.*\n$/);
  expect(stderr).not.toContain('hush');
});

it('reports an error as JSON under --json', async () => {
  const { status, stderr } = await run('sign - --scheme stripe --json');
  expect(status).toBe(2);
  expect(JSON.parse(stderr)).toEqual({
    error: { code: 'invalid_input', message: expect.stringContaining('WEBHOOK_SECRET') },
  });
});

it('uses colour only where it is wanted', async () => {
  const [forced, refused] = await Promise.all([
    run('nonsense', { env: { FORCE_COLOR: '1' } }),
    run('nonsense', { env: { NO_COLOR: '1' } }),
  ]);
  expect(forced.stderr).toContain('\u001b[31m');
  expect(refused.stderr).not.toContain('\u001b');
});

it.skipIf(!existsSync('/dev/full'))('reports a full disk on one line', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'keygen'], {
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(full);
  expect([status, stderr]).toEqual([4, expect.stringMatching(/^error: .*no space left on device.*\n$/)]);
});
