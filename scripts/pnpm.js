// Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Runs pnpm as the root's `pnpm` script does, and exits if it fails. */
export function pnpm(args) {
  // npx is a batch file on Windows, so it needs a shell.
  const command = [scripts.pnpm, ...args.map((arg) => `"${arg}"`)].join(' ');
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** Lets `npm install` be run in the clone, before or after pnpm, though neither can use the other's tree. */
function coexistWithNpm() {
  if (existsSync('node_modules/.package-lock.json')) rmSync('node_modules', { recursive: true });
  // With no lockfile, npm would adopt pnpm's links as source folders, and install all their dev dependencies.
  writeFileSync('package-lock.json', '{ "lockfileVersion": 3, "packages": { "": {} } }\n');
}

/** Installs the workspace, or the part of it that `--filter` arguments select, and builds none of it. */
export function install(filters) {
  coexistWithNpm();
  if (!existsSync('node_modules/.pnpm')) console.error('Installing dependencies.');
  pnpm(['install', '--frozen-lockfile', '--ignore-scripts', '--loglevel=error', ...filters]);
}
