import { defineConfig } from '@playwright/test';
import { chromiumOnPath } from './scripts/browser.mjs';

const port = process.env.E2E_PORT ?? '4173';
/** A site that is already being served, to test instead of a fresh build. */
const served = process.env.E2E_URL;
// The build must work under any sub-path, so that is where it is tested.
const baseURL = served ?? `http://127.0.0.1:${port}/keyscope/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: served ? 1 : 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromiumOnPath(), args: ['--disable-gpu'] },
  },
  webServer: served
    ? undefined
    : {
        command: `node scripts/build.mjs program library site && vite preview --port ${port} --strictPort --base /keyscope/`,
        url: baseURL,
        timeout: 300_000,
      },
});
