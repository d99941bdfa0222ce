import { type Contents, contentsOf, outputName, ROOT_ALIASES, rootContents } from './contents.ts';
import type { Package, Table } from './workspace.ts';

type Fields = Record<string, unknown>;

function mapTable<Value>(table: Table, value: (key: string) => Value): Record<string, Value> {
  return Object.fromEntries(Object.keys(table).map((key) => [key, value(key)]));
}

function entryFields({ modules, data, commands }: Contents): Fields {
  const compiled = mapTable(modules, (subpath) => {
    const file = `./dist/${outputName(subpath)}`;
    // With `module-sync`, Node gives `require` the ES module too, so a process that mixes the two has one
    // `WebhookError`. The CommonJS build is for loaders that cannot do that, such as Jest's.
    return { 'module-sync': `${file}.js`, require: `${file}.cjs`, default: `${file}.js` };
  });
  return {
    ...(Object.keys(commands).length > 0 && { bin: mapTable(commands, (name) => `./dist/bin/${name}.js`) }),
    // For TypeScript's `node10` resolution, which does not read `exports`.
    ...('.' in modules && { main: './dist/index.cjs', types: './dist/index.d.cts' }),
    ...(Object.keys(modules).length > 1 && { typesVersions: { '*': { '*': ['./dist/*.d.cts', './*'] } } }),
    exports: { ...compiled, ...data, './package.json': './package.json' },
  };
}

function files({ data }: Contents): string[] {
  return ['dist', ...Object.values(data).map((path) => path.replace(/^\.\/|\/\*$/g, ''))];
}

/** The ranges that the packages ask for, apart from each other. Two ranges for one name are a mistake. */
function merge(packages: Package[], field: 'dependencies' | 'peerDependencies'): Table {
  const merged: Table = {};
  for (const { manifest } of packages) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith('@hookseal/')) continue;
      merged[name] ??= range;
      if (merged[name] !== range) {
        throw new Error(`${manifest.name} wants ${name} ${range}, and another package ${merged[name]}.`);
      }
    }
  }
  return merged;
}

function sorted(entries: [string, string][]): Table {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The fields of a package's manifest that follow from its `exports` and `bin`. */
export function packageFields(member: Package): Fields {
  const contents = contentsOf(member);
  return {
    files: files(contents),
    scripts: { ...member.manifest.scripts, prepack: 'tsdown' },
    publishConfig: { access: 'public', ...entryFields(contents) },
  };
}

/** The fields of the root's manifest that follow from the packages'. */
export function rootFields(packages: Package[]): Fields {
  const contents = rootContents(packages);
  // npm refuses to install beside a peer that is out of range, and an old test runner is no reason for that.
  const { vitest: _, ...peers } = merge(packages, 'peerDependencies');
  return {
    files: files(contents),
    ...entryFields(contents),
    dependencies: sorted(
      Object.entries(merge(packages, 'dependencies')).map(([name, range]) => {
        const alias = ROOT_ALIASES[name];
        return alias ? [alias, `npm:${name}@${range}`] : [name, range];
      }),
    ),
    peerDependencies: sorted(Object.entries(peers)),
    peerDependenciesMeta: mapTable(sorted(Object.entries(peers)), () => ({ optional: true })),
  };
}
