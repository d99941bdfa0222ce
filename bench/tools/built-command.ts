import { execFile } from 'node:child_process';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../..');

const execute = promisify(execFile);

/** What a process printed, and how long it lived. */
export interface Run {
  stdout: string;
  milliseconds: number;
}

/** Runs Node with none of the caller's settings. It rejects unless the exit status is 0. */
export async function runNode(args: string[], cwd: string, env: Record<string, string> = {}): Promise<Run> {
  const start = performance.now();
  const { stdout } = await execute(process.execPath, args, { cwd, env });
  return { stdout, milliseconds: performance.now() - start };
}

/** Builds `hookseal` as an install from git does, into a folder that lasts for the work. */
export async function withBuiltCommand(work: (bin: string, folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'hookseal-bench-'));
  try {
    await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    await writeFile(join(folder, 'package.json'), '{"type":"module"}');
    const tsdown = join(ROOT, 'node_modules/tsdown/dist/run.mjs');
    await runNode([tsdown, '--out-dir', join(folder, 'dist')], ROOT);
    await work(join(folder, 'dist/bin/hookseal.js'), folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
