import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, vi } from 'vitest';

export const BIN = fileURLToPath(new URL('../src/bin.ts', import.meta.url));

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Buffer;
  /** Another program than the command. */
  script?: string;
}

export interface Result {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Waits for output that matches, and returns the match. */
  waitFor(pattern: RegExp): Promise<string>;
  finished: Promise<Result>;
  stop(): Promise<Result>;
}

/** A folder that lasts as long as the suite that asks for it. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-cli-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the real command, with none of the caller's settings. A string of arguments is split at spaces. */
export function start(args: string | string[], { cwd, env, input, script = BIN }: RunOptions = {}): Started {
  const argv = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [script, ...argv], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.end(input);
  const finished = once(child, 'close').then(([status]) => ({ status, ...output }));
  return {
    child,
    finished,
    waitFor: (pattern) =>
      vi.waitFor(
        () => {
          expect(output.stdout + output.stderr).toMatch(pattern);
          return pattern.exec(output.stdout + output.stderr)?.[0] ?? '';
        },
        { timeout: 25_000 },
      ),
    stop() {
      child.kill('SIGTERM');
      return finished;
    },
  };
}

/** Runs the command to its end. */
export const run = (args: string | string[], options?: RunOptions): Promise<Result> =>
  start(args, options).finished;

/** Parses JSON Lines. */
export const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
