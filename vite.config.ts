import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [{ enforce: 'pre', ...mdx() }, react({ include: /\.(mdx|tsx?)$/ })],
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  // Finds the workers' dependencies at the start; finding one later reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/**/*.{worker,calls}.ts'] },
  build: { target: 'es2023', chunkSizeWarningLimit: 4000 },
});
