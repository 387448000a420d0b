import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { defineConfig, parseSync, Visitor, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Any change to the engine may change what a stored journal replays to. */
function engineVersion(): string {
  const root = new URL('engine/src/', import.meta.url);
  const sources = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  const hash = createHash('sha256');
  for (const path of sources.sort()) hash.update(readFileSync(new URL(path, root)));
  return hash.digest('hex').slice(0, 16);
}

/** Inline styles are Monaco's; WebAssembly is Lua and hashing. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only for the build: the development server injects scripts of its own. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

/** Latin-1 and common punctuation, in the weights in use: a third of the size. */
const smallFonts: Plugin = {
  name: 'small-fonts',
  async generateBundle(_, bundle) {
    const characters = String.fromCharCode(...Array(256).keys()) + '–—‘’“”…•−↑↓';
    const options = {
      targetFormat: 'woff2',
      keepFeatures: ['kern', 'tnum'],
      variationAxes: { wght: { min: 400, max: 700 } },
    };
    for (const file of Object.values(bundle)) {
      if (file.type === 'asset' && file.fileName.endsWith('.woff2'))
        file.source = await subsetFont(Buffer.from(file.source), characters, options);
    }
  },
};

/** Only the page shows a command's example or its Chinese, so a worker's copy of the specs goes without them. */
const leanSpecs: Plugin = {
  name: 'lean-specs',
  transform: {
    filter: { id: /engine\/src\/specs\// },
    handler(code, id) {
      let lean = code;
      new Visitor({
        Property({ key, value }) {
          const isProse =
            value.type === 'Literal' || value.type === 'TemplateLiteral' || value.type === 'ArrayExpression';
          if (!isProse || key.type !== 'Identifier' || !['zh', 'example'].includes(key.name)) return;
          // Blanking keeps every other position as it was.
          lean = lean.slice(0, value.start) + "''".padEnd(value.end - value.start) + lean.slice(value.end);
        },
      }).visit(parseSync(id, code).program);
      return { code: lean, map: null };
    },
  },
};

/**
 * WebKit runs a worker's first file again if a chunk imports it, which would start a second engine. So that file holds
 * the worker's own module and nothing that a chunk could want.
 */
const workerBody = {
  name: 'worker-body',
  tags: ['$initial' as const],
  test: (id: string) => !/\.worker\.[jt]s/.test(id),
};

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: 'Keyscope',
    short_name: 'Keyscope',
    description: 'A Redis playground that shows its insides',
    theme_color: '#0a6c6a',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: { globPatterns: ['**/*'], maximumFileSizeToCacheInBytes: 8 * 1024 * 1024, clientsClaim: true },
});

export default defineConfig({
  base: './',
  plugins: [
    { enforce: 'pre', ...mdx() },
    react({ include: /\.(mdx|tsx?)$/ }),
    contentSecurityPolicy,
    smallFonts,
    offline,
  ],
  define: { 'import.meta.env.VITE_ENGINE_VERSION': JSON.stringify(engineVersion()) },
  worker: {
    format: 'es',
    plugins: () => [leanSpecs],
    rolldownOptions: { output: { codeSplitting: { groups: [workerBody] } } },
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  // Finds the workers' dependencies at the start; finding one later reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/**/*.{worker,calls}.ts'] },
  build: { target: 'es2023', chunkSizeWarningLimit: 4000, license: { fileName: 'licenses.md' } },
});
