// What knip cannot learn from the manifests and the imports.
import { readFileSync } from 'node:fs';

const root = JSON.parse(readFileSync('package.json', 'utf8'));

export default {
  // After a build, the manifests lead to its output, which is not source.
  ignore: ['**/dist/**'],
  ignoreBinaries: ['openssl', 'php', 'prlimit'],
  // The type of an exported signature's parameter is exported with it, so that declarations can name it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    // The root's own dependencies are copies of the packages', which `check:manifests` keeps equal.
    '.': { ignoreDependencies: Object.keys({ ...root.dependencies, ...root.peerDependencies }) },
    scripts: {
      entry: ['checks/*.config.js', 'install-proof/vitest.config.ts'],
      ignore: ['install-proof/consumer/*'],
      // Programs that the root's scripts and the install proof run.
      ignoreDependencies: [
        '@arethetypeswrong/cli',
        '@changesets/cli',
        'dependency-cruiser',
        'publint',
        'remark-cli',
      ],
    },
    bench: {
      entry: ['**/*.bench.ts', 'sending/nextpdf-receiver.ts'],
      ignoreDependencies: ['@octokit/webhooks-examples'],
    },
    'tests/dashboard': { entry: ['screenshots.ts'] },
    'tests/receivers': { entry: ['types/*.ts'] },
    'tests/runtimes': { entry: ['launchers/*.ts'], ignoreDependencies: ['hono4', 'workerd'] },
  },
};
