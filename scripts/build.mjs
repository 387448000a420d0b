// Builds the parts of the package, each only if one of its sources is newer. `node scripts/build.mjs [PART...]`
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
// Standard output is left to the program, and to `npm pack --json`.
const run = (command) => execSync(command, { cwd: root, stdio: ['ignore', process.stderr, process.stderr] });
const bundle = async (name) => (await import('./bundle.mjs')).bundle(root, name);

const ENGINE = ['engine/src', 'engine/node', 'package.json', 'scripts/bundle.mjs'];
/** `last` is the file that a build writes last. */
const PARTS = {
  program: { sources: ENGINE, last: 'build/program/main.js', make: () => bundle('program') },
  library: { sources: ENGINE, last: 'build/library/index.js', make: () => bundle('library') },
  types: {
    sources: ENGINE,
    last: 'build/types/node/ioredis.d.ts',
    make: () => run('npx --no -- tsc -p tsconfig.types.json'),
  },
  site: {
    sources: ['engine/src', 'src', 'lessons', 'public', 'index.html', 'vite.config.ts', 'package-lock.json'],
    last: 'dist/sw.js',
    make: () => run('npx --no -- vite build --logLevel warn'),
  },
};

function changedSince(time, path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  return (
    stats.mtimeMs > time ||
    (stats.isDirectory() && readdirSync(path).some((name) => changedSince(time, join(path, name))))
  );
}

export async function build(names = Object.keys(PARTS)) {
  for (const name of names) {
    const { sources, last, make } = PARTS[name];
    const builtAt = statSync(join(root, last), { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
    if (sources.some((source) => changedSince(builtAt, join(root, source)))) await make();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await build(process.argv[2] && process.argv.slice(2));
