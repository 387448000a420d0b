import { expect, expectAccessible, open, run, test } from './support/index.ts';
import { picturePane, seekCaption } from './support/picture.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('an element is hashed to its register, which rises once', async ({ page }) => {
  await open(page);
  await run(page, 'PFADD visitors a');
  const hll = page.locator('[data-view="hll"]');
  await expect(hll).toContainText('#12,711: 0 → 2');
  await run(page, 'PFADD visitors a');
  await expect(hll).toContainText('#12,711: 2 ≥ 2');
  await seekCaption(page, /nothing changes/);
  await expectAccessible(page);
});

test('a string goes from int to raw, and zooms as a bitmap', async ({ page }) => {
  await open(page);
  await run(page, 'SET k 41');
  await expect(page.locator('[data-view="int"]')).toContainText('41');
  await run(page, 'APPEND k x');
  await expect(page.locator('[data-view="raw"]')).toContainText('3 bytes used, 9 spare');
  await run(page, 'SETBIT k 23 1');
  const bits = page.locator('[data-view="bitmap"] [data-part~="bits"]');
  await expect(bits).toHaveCount(24);
  await picturePane(page).getByRole('button', { name: 'Zoom in' }).click();
  await expect(bits).toHaveCount(8);
});
