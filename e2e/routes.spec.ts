import { readdirSync, existsSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/index.ts';

const LABS = readdirSync('src/labs').filter((name) => existsSync(`src/labs/${name}/Page.tsx`));
const ROUTES = [
  '/',
  '/lessons',
  '/lessons/hash-upgrade',
  '/labs',
  ...LABS.map((name) => `/labs/${name}`),
  '/myths',
  '/commands',
  '/commands/zadd',
  '/share/damaged',
  '/embed/damaged',
  '/nowhere',
];

test('every link of the header fits a phone, with Live among them', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/live?token=none');
  const links = page.getByRole('navigation').first().getByRole('link');
  await expect(links).toHaveCount(6);
  await expect(links.last()).toBeInViewport({ ratio: 0.99 });
});

test('axe finds nothing on any route, light or dark', async ({ page }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const route of ROUTES) {
    await page.goto('about:blank');
    await page.goto(`./#${route}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('main')).not.toBeEmpty();
    for (const colorScheme of ['light', 'dark'] as const) {
      await test.step(`${route} ${colorScheme}`, async () => {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        await expectAccessible(page);
      });
    }
  }
});
