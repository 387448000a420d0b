/** The built site in Chromium, driven as a user would drive it. BENCH_URL names a site that is already being served. */
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { chromiumOnPath } from '../scripts/browser.mjs';
import { bulk } from './browser/bulk.ts';
import { limits } from './browser/limits.ts';
import { memory } from './browser/memory.ts';
import { pastes } from './browser/pastes.ts';
import { download, replies } from './browser/replies.ts';
import { row } from './browser/probes.ts';
import { VIEWS } from './browser/views.ts';

const PARTS = { download, replies, ...VIEWS, pastes, bulk, memory, limits };

async function serve(): Promise<{ url: string; close: () => Promise<void> }> {
  await build({ logLevel: 'error' });
  const server = await preview({ logLevel: 'error' });
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

/** `only` matches the names of the parts to run. */
export async function browser(only = /./): Promise<void> {
  const site = process.env.BENCH_URL ? undefined : await serve();
  const baseURL = site?.url ?? process.env.BENCH_URL;
  const app = await chromium.launch({ executablePath: chromiumOnPath(), args: ['--disable-gpu'] });
  try {
    console.log(`\nChromium ${app.version()}, 1440 x 900, no GPU\n`);
    row('Browser', 'Measured');
    console.log('|---|---|');
    for (const [name, part] of Object.entries(PARTS)) {
      if (!only.test(name)) continue;
      await part(async () => {
        await Promise.all(app.contexts().map((context) => context.close()));
        const viewport = { width: 1440, height: 900 };
        const page = await app.newPage({ baseURL, viewport, locale: 'en-US', serviceWorkers: 'block' });
        page.setDefaultTimeout(120_000);
        return page;
      });
    }
  } finally {
    await app.close();
    await site?.close();
  }
}
