import { expect, expectAccessible, open, run, test } from './support/index.ts';
import { caption, seekCaption } from './support/picture.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a member finds its place in a skiplist, and the spans add up to its rank', async ({ page }) => {
  await open(page);
  await run(page, 'REPEAT 130 ZADD board {i*10} p{i}', 'ZADD board 875 you');
  const skiplist = page.locator('[data-view="skiplist"]');
  await expect(skiplist).toContainText('you');
  await seekCaption(page, /Flip a coin/);
  await expect(skiplist.locator('[data-part~="coin"]').first()).toBeVisible();
  await seekCaption(page, /^Splice/);
  await expect(caption(page)).toContainText('“you” in at rank 87');
  await expect(skiplist).toContainText('= 87');
  await expectAccessible(page);
});

test('a geo search is drawn on a map, which opens to the sorted set under it', async ({ page }) => {
  await open(page);
  await run(
    page,
    'GEOADD cities 121.47 31.23 Shanghai 120.16 30.27 Hangzhou 118.8 32.06 Nanjing',
    'GEOSEARCH cities FROMMEMBER Shanghai BYRADIUS 170 km',
  );
  const map = page.locator('[data-view="geo"]');
  await expect(map.locator('.dot[data-part~="match"]')).toHaveCount(2);
  await expect(map.locator('.path[data-part~="rejected"]')).toHaveCount(1);
  await expect(map.locator('[data-part~="land"]')).toBeVisible();
  await expectAccessible(page);

  await run(page, 'ZCARD cities');
  await map.locator('.cell[data-part~="order"]').first().click();
  await expect(page.locator('[data-view="listpack"]')).toContainText('Hangzhou');
  await page.getByRole('button', { name: 'Back to the previous picture' }).click();
  await expect(map).toBeVisible();
});
