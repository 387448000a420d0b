import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rolldown } from 'rolldown';

const BUNDLES = {
  program: {
    input: { main: 'engine/node/main.ts' },
    platform: 'node',
    // ws looks for these, and does without.
    external: ['bufferutil', 'utf-8-validate'],
    formats: ['esm'],
  },
  library: {
    input: { index: 'engine/src/api/index.ts', ioredis: 'engine/node/ioredis.ts' },
    platform: 'neutral',
    external: [/^node:/],
    formats: ['cjs', 'esm'],
  },
};

/** Lua's WebAssembly goes inside the chunk that loads it, so no runtime or bundler has a file to find. */
const inlineLua = {
  name: 'inline-lua',
  resolveId: (id) => (id === '#lua-binary' ? '\0lua-binary' : null),
  load: (id) =>
    id === '\0lua-binary'
      ? `import binary from 'wasmoon-lua5.1/dist/liblua5.1.wasm'; export const readLuaBinary = async () => binary;`
      : null,
};

/** The licences of the packages whose code is in these chunks. */
function licences(chunks) {
  const ids = chunks.flatMap((chunk) => chunk.moduleIds);
  const folders = new Set(ids.flatMap((id) => /.*node_modules[\\/](@.+?[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return notices.join('\n');
}

/** Another process may be starting from these files, and must never read half of one. */
function replace(path, text) {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

export async function bundle(root, name) {
  const { formats, ...options } = BUNDLES[name];
  const folder = join(root, 'build', name);
  const build = await rolldown({
    ...options,
    cwd: root,
    plugins: [inlineLua],
    moduleTypes: { '.wasm': 'binary' },
    transform: { target: 'es2023' },
  });
  mkdirSync(folder, { recursive: true });
  for (const format of formats) {
    const names = format === 'cjs' ? '[name].cjs' : '[name].js';
    const { output } = await build.generate({ format, entryFileNames: names, chunkFileNames: names });
    replace(join(folder, 'licenses.md'), licences(output));
    // Entries come first in the output, and are written last.
    for (const { fileName, code } of output.toReversed()) replace(join(folder, fileName), code);
  }
  await build.close();
}
