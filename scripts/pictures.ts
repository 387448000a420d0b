/** Takes the pictures in docs/views: those named on the command line, or all that `src/views/<view>/picture.ts` list. */
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { open, run } from '../e2e/support/index.ts';
import { picturePane, seekCaption } from '../e2e/support/picture.ts';
import type { DocPicture } from '../src/views/kit/doc-picture.ts';
import { chromiumOnPath } from './browser.mjs';

const VIEWS = 'src/views';
const VIEWPORT = { width: 1320, height: 860 };

async function listedPictures(): Promise<DocPicture[]> {
  const files = readdirSync(VIEWS).map((folder) => resolve(VIEWS, folder, 'picture.ts'));
  const modules = await Promise.all(files.filter(existsSync).map((file) => import(pathToFileURL(file).href)));
  return modules.flatMap((module: { pictures: DocPicture[] }) => module.pictures);
}

async function take(page: Page, { name, lines, caption, press = [] }: DocPicture): Promise<void> {
  // A new workspace draws its seed at random, and the seed decides buckets, towers and samples.
  await page.addInitScript('crypto.getRandomValues = (array) => array.fill(1)');
  await open(page);
  await run(page, ...lines);
  const pane = picturePane(page);
  await pane.locator('[data-view] .mark').first().waitFor();
  for (const button of press) await page.getByRole('button', { name: button, exact: true }).click();
  if (caption) await seekCaption(page, caption);
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await page.locator(':focus').evaluateAll((focused) => focused.forEach((element) => element.blur()));
  await pane.screenshot({ path: `docs/views/${name}.png` });
}

const names = process.argv.slice(2);
const wanted = (await listedPictures()).filter(({ name }) => names.length === 0 || names.includes(name));
const unknown = names.filter((name) => !wanted.some((picture) => picture.name === name));
if (unknown.length > 0) throw new Error(`No view lists a picture named ${unknown.join(', ')}`);

await build({ logLevel: 'error' });
const server = await preview({ logLevel: 'error' });
const browser = await chromium.launch({ executablePath: chromiumOnPath() });
try {
  for (const picture of wanted) {
    const baseURL = server.resolvedUrls!.local[0];
    const page = await browser.newPage({
      baseURL,
      viewport: VIEWPORT,
      locale: 'en-US',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    await take(page, picture);
    await page.close();
    console.log(`docs/views/${picture.name}.png`);
  }
} finally {
  await browser.close();
  await server.close();
}
