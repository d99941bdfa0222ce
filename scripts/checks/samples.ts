// Compiles every ```ts block of the manual as a module of its own, and reports faults by their line in the page.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { rootContents } from '../build/contents.ts';
import { packagesIn, publishedPackages, ROOT, readPackage } from '../build/workspace.ts';

/** Lets a sample import whatever some package of the workspace has installed. */
function linkModules(folder: string): void {
  const members = [
    ...publishedPackages(),
    ...packagesIn('tests'),
    ...packagesIn('examples'),
    readPackage('.'),
  ];
  for (const { folder: owner, manifest } of members) {
    for (const name of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
      const link = join(folder, 'node_modules', name);
      if (existsSync(link)) continue;
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(ROOT, owner, 'node_modules', name), link, 'junction');
    }
  }
  for (const { folder: owner, manifest } of publishedPackages()) {
    const link = join(folder, 'node_modules', manifest.name);
    if (!existsSync(link)) symlinkSync(join(ROOT, owner), link, 'junction');
  }
}

/** Writes a page's samples as files, each padded so that its lines keep their numbers. */
function extractSamples(page: string, folder: string): string[] {
  const tokens = new MarkdownIt().parse(readFileSync(join(ROOT, page), 'utf8'), {});
  return tokens.flatMap(({ type, info, content, map }) => {
    if (type !== 'fence' || !map || !/^(ts|typescript)\b/.test(info)) return [];
    const file = join(folder, page, `${map[0]}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${'\n'.repeat(map[0] + 1)}${content}\nexport {};\n`);
    return [file];
  });
}

/** Returns the compiler's faults, each named after its page. */
function compile(samples: string[], folder: string): string[] {
  const subpaths = Object.entries(rootContents(publishedPackages()).modules);
  const compilerOptions = {
    paths: Object.fromEntries(
      subpaths.map(([path, file]) => [`hookseal${path.slice(1)}`, [join(ROOT, file)]]),
    ),
    // A sample may name a value only to show it, and NestJS's needs decorators.
    noUnusedLocals: false,
    noUnusedParameters: false,
    erasableSyntaxOnly: false,
    experimentalDecorators: true,
  };
  const config = { extends: join(ROOT, 'tsconfig.base.json'), compilerOptions, files: samples };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
  if (status === 0) return [];
  return `${stdout}${stderr}`
    .trim()
    .replace(/\/\d+\.ts\((\d+),\d+\)/g, ':$1')
    .split(/\n(?! )/);
}

const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.md'];
const pages = execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
const folder = mkdtempSync(join(tmpdir(), 'hookseal-samples-'));
try {
  linkModules(folder);
  const samples = pages.flatMap((page) => extractSamples(page, folder));
  const faults = compile(samples, folder);
  for (const fault of faults) console.error(fault);
  console.log(`${samples.length} samples in ${pages.length} pages, ${faults.length} faults.`);
  if (faults.length > 0) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
