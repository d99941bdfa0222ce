// npm run bench -- [--quick] [part of a suite's path]...
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});

const all = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
  .flatMap(({ name }) => readdirSync(join(import.meta.dirname, name)).map((file) => `${name}/${file}`))
  .filter((path) => path.endsWith('.bench.ts'));
const suites = all.filter(
  (path) => positionals.length === 0 || positionals.some((part) => path.includes(part)),
);
if (suites.length === 0) {
  console.error(`No suite matches. There are: ${all.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const suite of suites) {
  console.log(`\n## ${suite}`);
  // A process each, so that one suite's heap and compiled code cannot help or hinder the next.
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, suite)], {
    stdio: 'inherit',
    env: { ...process.env, BENCH_QUICK: values.quick ? '1' : '' },
  });
  if (status !== 0) process.exitCode = 1;
}
