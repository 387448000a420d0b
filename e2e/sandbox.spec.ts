import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, open, PHONE, run, settled, test, transcript } from './support/index.ts';
import { seekCaption } from './support/picture.ts';
import { button, choose, expectReply, keyRow, reload, workspaceMenu } from './support/workspace.ts';

test('each demonstration plays from the welcome or the menu, and none touches the user’s keys', async ({ page }) => {
  await open(page);
  await expect(page.getByText('Not affiliated with Redis Ltd')).toBeVisible();
  await expectAccessible(page);
  await button(page, /Run out of memory/).click();
  await expect(page.locator('[data-view="eviction"]')).toBeVisible();
  await choose(page, button(page, 'Demos'), 'Climb a skiplist');
  await expect(transcript(page)).toContainText('875 you');
  await expect(page.locator('[data-view="skiplist"]')).toBeVisible();
  await choose(page, button(page, 'Demos'), 'Outgrow a listpack');
  await expect(transcript(page)).toContainText('listpack → hashtable');
  await seekCaption(page, /65 bytes/);
  await run(page, 'SET mine 1');
  await choose(page, button(page, 'Demos'), 'Count with 12 KB');
  await expect(page.locator('[data-view="hll"]')).toBeVisible();
  await expect(workspaceMenu(page)).toHaveText('Demonstration');
  await choose(page, workspaceMenu(page), 'Workspace');
  await expect(keyRow(page, 'mine')).toBeVisible();
});

test('the first reply needs at most 500 kB, all from this origin', async ({ page }) => {
  const sizes: Promise<number>[] = [];
  // The console works without its editor.
  await page.route('**/monaco-*', (route) => route.abort());
  page.on('response', (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  await open(page);
  await expectReply(page, 'PING', 'PONG');
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(500_000);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  );
});

test('the key list groups, filters, sorts, follows the database, and works by keyboard', async ({ page }) => {
  await open(page);
  await run(page, 'REPEAT 20000 SET user:{i} v', 'REPEAT 600 HSET cart f{i} v', 'SET a 1');
  const rows = page.getByRole('treeitem');
  await expect(rows).toHaveText([/^user:20,000 keys/, /^a\d+ Bstring · int/, /^cart.*hash · hashtable · 600 fields/]);
  await choose(page, button(page, 'Sort and arrange'), 'Sort by memory');
  await expect(rows).toHaveText([/^user:/, /^cart/, /^a/]);
  await expect(button(page, 'Sort and arrange')).toBeFocused();
  await page.getByRole('tree').press('ArrowRight');
  await expect(rows.first()).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('End');
  await expect(keyRow(page, '19,800 more')).toBeVisible();
  expect(await rows.count()).toBeLessThan(50);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-view="int"]')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Filter keys' }).fill('user:1999?');
  await expect(page.getByText('10 of 20,002 keys')).toBeVisible();
  await expectAccessible(page);
  await run(page, 'SELECT 1');
  await expect(rows).toHaveCount(0);
  await choose(page, button(page, 'db1'), 'db0');
  await expect(rows).toHaveCount(11);
});

test('the clock pauses, skips and speeds up, and TTLs count down with it', async ({ page }) => {
  await open(page);
  await button(page, 'Pause the clock').click();
  await run(page, 'SET session x EX 7300');
  await expect(keyRow(page, 'session')).toContainText('2h 1m');
  await button(page, '+1m').click();
  await expectReply(page, 'TTL session', '7240');
  const clock = page.getByTitle('Clock speed and skips');
  await choose(page, clock, 'Skip any amount…');
  await page.getByLabel('How long').fill('1h 59m');
  await page.keyboard.press('Enter');
  await expect(keyRow(page, 'session')).toContainText('1m 40s');
  await choose(page, clock, 'A minute a second');
  await button(page, 'Start the clock').click();
  await expect(keyRow(page, 'session')).toHaveCount(0);
});

test('undo and redo cover FLUSHALL, skips and blocking, and a new command drops what was undone', async ({ page }) => {
  await open(page);
  await run(page, 'SET short x EX 3000', 'ZADD z 1 a', 'BRPOP jobs 0');
  await button(page, 'Undo').click();
  await settled(page);
  await expect(transcript(page)).not.toContainText('BRPOP');
  await button(page, 'Redo').click();
  await expect(page.getByText('Blocked on jobs')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, '+1h').click();
  await expect(keyRow(page, 'short')).toHaveCount(0);
  await expect(button(page, 'Redo')).toBeDisabled();
  await run(page, 'FLUSHALL');
  await page.getByRole('slider', { name: 'Time line' }).fill('2');
  await expect(page.getByRole('treeitem')).toHaveCount(2);
  await reload(page);
  await button(page, /^History/).click();
  const steps = page.getByRole('dialog').getByRole('listitem');
  await expect(steps).toHaveText([/The start/, /SET short/, /ZADD/, /skipped 1h/, /FLUSHALL/]);
  await expect(steps.nth(2).locator('[aria-current]')).toBeVisible();
  await expectAccessible(page);
  await steps.nth(1).getByRole('button', { name: 'Replay its animation' }).click();
  await expect(page.locator('[data-view="embstr"]')).toBeVisible();
});

test.describe('on a phone, in Chinese and dark', () => {
  test.use({ ...PHONE, locale: 'zh-CN', colorScheme: 'dark' });

  test('the memory summary fits the screen, however long a key’s name', async ({ page }) => {
    await open(page);
    await run(page, `SET ${'k'.repeat(80)} v`);
    await choose(page, page.getByTitle('工作区', { exact: true }), '内存概览');
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeInViewport({ ratio: 1 });
  });

  test('the prompt is at hand under every tab, and the choices of language and theme last', async ({ page }) => {
    await open(page);
    await expect(page.getByRole('heading', { name: '看见 Redis 的内部' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('tab', { name: '键' }).click();
    await run(page, 'SET 名字 张三');
    await expect(keyRow(page, '名字')).toBeVisible();
    await keyRow(page, '名字').click();
    await expect(page.locator('[data-view="embstr"]')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(page, '切换到浅色主题').click();
    await button(page, 'EN').click();
    await reload(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  });
});

test('the first key made is marked in the list', async ({ page }) => {
  await open(page);
  await run(page, 'SET first 1');
  await expect(keyRow(page, 'first')).toHaveAttribute('aria-selected', 'true');
});

test('no chunk imports the engine worker’s first file, which WebKit would run twice', async ({ page }) => {
  const sources: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && sources.push(response.text()));
  await open(page);
  await expectReply(page, 'EVAL "return 1" 0', '(integer) 1');
  expect(await Promise.all(sources)).not.toContainEqual(expect.stringMatching(/(from|import) ?"\.\/engine\.worker/));
});
