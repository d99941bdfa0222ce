// Builds the package in the current folder. In the repository's own folder that is `hookseal`: every package
// in one set of shared chunks, so that all its subpaths use one copy of core.
import { join, posix, relative } from 'node:path';
import { defineConfig, type TsdownPlugin, type UserConfig } from 'tsdown';
import {
  type Contents,
  contentsOf,
  outputName,
  ROOT_ALIASES,
  rootContents,
  sourcesByImport,
} from './scripts/build/contents.ts';
import { publishedPackages, ROOT, readPackage, type Table } from './scripts/build/workspace.ts';

function rename(table: Table, name: (key: string) => string): Table {
  return Object.fromEntries(Object.entries(table).map(([key, file]) => [name(key), file]));
}

/** Renames the packages that code imports. Declarations go on naming the application's own. */
function aliasing(aliases: Table): TsdownPlugin {
  return {
    name: 'aliasing',
    resolveId: {
      order: 'pre',
      handler(id, importer) {
        const aliased = id.replace(/^[^/]+/, (name) => aliases[name] ?? name);
        return aliased === id || /\.d\.c?ts$/.test(importer ?? '') ? null : { id: aliased, external: true };
      },
    },
  };
}

function build({ modules, commands }: Contents, sources: Table = {}, aliases: Table = {}): UserConfig[] {
  const libraries = rename(modules, outputName);
  const isLibrary = Object.keys(libraries).length > 0;
  const common: UserConfig = {
    cwd: process.cwd(),
    tsconfig: join(ROOT, 'tsconfig.json'),
    fixedExtension: false,
    logLevel: 'warn',
    checks: { legacyCjs: false },
    deps: { neverBundle: true, alwaysBundle: Object.keys(sources) },
    alias: Object.fromEntries(Object.entries(sources).map(([name, file]) => [`${name}$`, join(ROOT, file)])),
    plugins: [aliasing(aliases)],
    // Exports carry their own types, so an install from git needs no framework's types to declare them.
    dts: isLibrary && { entry: Object.values(libraries).map(posix.normalize) },
  };
  const esm: UserConfig = {
    ...common,
    entry: { ...libraries, ...rename(commands, (name) => `bin/${name}`) },
  };
  // Commands are never required, and use top-level await.
  return isLibrary ? [esm, { ...common, format: 'cjs', entry: libraries }] : [esm];
}

export default defineConfig(() => {
  const folder = relative(ROOT, process.cwd());
  if (folder) return build(contentsOf(readPackage(folder)));
  const packages = publishedPackages();
  return build(rootContents(packages), sourcesByImport(packages), ROOT_ALIASES);
});
