import { expect, expectAccessible, settled, test, transcript } from './support/index.ts';

test('a missed card shows its evidence, comes back in the drill, and opens in the sandbox', async ({ page }) => {
  await page.goto('./#/myths/server');
  const card = page.locator('[data-claim="set-keeps-ttl"]');
  await card.getByRole('button', { name: 'True' }).click();
  await expect(card).toContainText('False: this one caught you.');
  await expect(card.getByRole('list')).toContainText('(integer) -1');
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('link', { name: 'Drill the 1 you missed' }).click();
  await expect(page.locator('[data-claim]')).toHaveCount(1);
  await card.getByRole('button', { name: 'False' }).click();
  await expect(page.getByRole('link', { name: /Drill/ })).toBeHidden();

  await card.getByRole('button', { name: 'Open in the sandbox' }).click();
  await settled(page);
  await expect(transcript(page)).toContainText('TTL token');
});

test('questions lead to a structure with a live example, and the address keeps the answers', async ({ page }) => {
  await page.goto('./#/labs/choose');
  for (const answer of ['Many items', 'No order', 'Only how many', 'Very many']) await page.getByLabel(answer).check();
  const result = page.getByRole('region', { name: 'Use: HyperLogLog' });
  await expect(result).toContainText('(integer) 2');
  await expectAccessible(page);
  await expect(page).toHaveURL(/answers=items.none.count.rough/);
  await page.reload();
  await expect(result).toBeVisible();
});
