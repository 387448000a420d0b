import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, settled, test, transcript } from './support/index.ts';

const verdict = (page: Page): Locator => page.locator('[data-run]').getByRole('status');
const box = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });

async function finished(page: Page): Promise<void> {
  await page.locator('[data-run="done"]').waitFor();
}

async function openLab(page: Page, route: string): Promise<void> {
  await page.goto(`./#/labs/${route}`);
  await finished(page);
}

test('the index links every lab and the myths', async ({ page }) => {
  await page.goto('./#/labs');
  for (const path of ['choose', 'memory', 'eviction', 'hyperloglog', 'cost', 'latency']
    .map((id) => `labs/${id}`)
    .concat('myths'))
    await expect(page.locator(`main a[href="#/${path}"]`)).toBeVisible();
  await expectAccessible(page);
});

test('eviction: there is nothing to open in the sandbox until the race has a leader', async ({ page }) => {
  await page.route(/lab\.worker/, () => {});
  await page.goto('./#/labs/eviction');
  await expect(page.getByRole('button', { name: /sandbox/ })).toBeDisabled();
});

test('memory: a pasted object, a dragged limit, a reload and the sandbox', async ({ page }) => {
  await openLab(page, 'memory');
  await expect(verdict(page)).toContainText('Smallest: Bucketed hashes');
  await expectAccessible(page);

  const json = page.getByRole('textbox', { name: 'A typical object' });
  await json.fill('{"a": 1,}');
  await expect(verdict(page)).toContainText('a comma with nothing after it');
  await json.fill(`\ufeff\`\`\`json\r\n{"bio": "${'x'.repeat(90)}"}\r\n\`\`\``);
  await expect(verdict(page)).toContainText('The JSON is 100 bytes');

  await page.locator('[data-threshold] rect[rx]').hover();
  await page.mouse.down();
  await page.mouse.move(1180, 600, { steps: 3 });
  await page.mouse.up();
  await expect(verdict(page)).toContainText('Buckets win');
  await expect(page).toHaveURL(/value=\d{3}/);
  const before = await verdict(page).textContent();
  await page.reload();
  await expect(verdict(page)).toHaveText(before!);

  await page.getByRole('button', { name: 'Open in the sandbox' }).click();
  await settled(page);
  await expect(transcript(page)).toContainText('HSET user:3 bio');
});

test('memory: visitors', async ({ page }) => {
  await openLab(page, 'memory?view=visitors&visitors=2000');
  await expect(verdict(page)).toContainText('use a set');
  await expectAccessible(page);
  await box(page, 'Possible user ids').fill('20,000');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('use a bitmap');
});

test('eviction: settings from a link are clamped, and the chart reads out', async ({ page }) => {
  await openLab(page, 'eviction?workload=scan&samples=999&memory=x&policies=allkeys-lfu,nonsense');
  await expect(box(page, 'maxmemory-samples')).toHaveValue('64');
  await expect(verdict(page)).toContainText('allkeys-lfu does best');
  await expectAccessible(page);
  await page.getByRole('img', { name: /^Hit rate/ }).hover();
  await expect(page.locator('[data-readout]')).toContainText(/Best possible\d+/);
});

test('hyperloglog: a long run is drawn as it goes, and can be stopped', async ({ page }) => {
  await page.goto('./#/labs/hyperloglog?visitors=10000000&days=8');
  await page.locator('[data-series]').first().waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(verdict(page)).toContainText('Stopped');
  await box(page, 'Distinct visitors').fill('10000');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('PFCOUNT says 10,089');
  await expectAccessible(page);
});

test('cost: a ready pair, then commands of one’s own', async ({ page }) => {
  await openLab(page, 'cost?size=1000');
  await page.getByLabel('Compare').selectOption('keys');
  await expect(verdict(page)).toContainText(/KEYS takes 1,0\d\d steps/);
  await expectAccessible(page);
  await box(page, 'Command B').fill('NOSUCH <b>');
  await expect(verdict(page)).toContainText("unknown command 'NOSUCH', with args beginning with: '<b>'");
});

test('latency: a slow command causes timeouts', async ({ page }) => {
  await openLab(page, 'latency');
  await expect(verdict(page)).toContainText(/\d+ requests time out/);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Slow command' }).selectOption('unlink');
  await expect(verdict(page)).toContainText('holds the thread for only');
  await expect(page.locator('[data-activity="timeout"]')).toHaveCount(0);
});

test.describe('on a phone, in Chinese and dark', () => {
  test.use({ ...PHONE, locale: 'zh-CN', colorScheme: 'dark' });

  test('latency: splitting keys evens out a cluster', async ({ page }) => {
    await openLab(page, 'latency?view=cluster');
    await expect(verdict(page)).toContainText('增加分片也分不开');
    await page.getByText('参数', { exact: true }).tap();
    await box(page, '各拆成几份').fill('64');
    await page.keyboard.press('Enter');
    await expect(verdict(page)).toContainText('均匀');
    await expectAccessible(page);
  });
});
