import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, open, PHONE, run, test, transcript } from './support/index.ts';
import { caption, picturePane, scrubber, seekCaption } from './support/picture.ts';

const LONG_VALUE = 'x'.repeat(65);

function view(page: Page, name: string): Locator {
  return page.locator(`[data-view="${name}"]`);
}

function button(page: Page, name: string): Locator {
  return picturePane(page).getByRole('button', { name, exact: true });
}

async function saved(page: Page, format: string): Promise<Buffer> {
  await button(page, 'Save the picture').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: `Save as ${format}` }).click();
  return readFile(await (await download).path());
}

test('a conversion plays by itself, steps both ways, and gives way to the next command', async ({ page }) => {
  await open(page);
  await run(page, 'HSET pet name Miso', `HSET pet bio ${LONG_VALUE}`);
  await expect(picturePane(page).locator('[data-conversion]')).toContainText('This value is 65 bytes; the limit is 64');
  await expect(view(page, 'hashtable')).toContainText('name = Miso');

  await seekCaption(page, /must become a hashtable/);
  await expect(view(page, 'listpack')).toBeVisible();
  await button(page, 'Next step').click();
  await expect(view(page, 'hashtable')).toBeVisible();
  await button(page, 'Previous step').click();
  await expect(caption(page)).toContainText('must become a hashtable');

  await button(page, 'Play').click();
  await run(page, 'SADD primes 2 3 5');
  await expect(caption(page)).toContainText('3 integers in ascending order');
  await expect(view(page, 'hashtable')).toHaveCount(0);
});

test('a step of hundreds of new marks ends with all of them drawn, and none of the old', async ({ page }) => {
  await open(page);
  await run(page, 'REPEAT 500 SADD s {i+1000}', 'SISMEMBER s 1001');
  await scrubber(page).fill('0');
  await scrubber(page).fill((await scrubber(page).getAttribute('max'))!);
  await expect(view(page, 'intset')).toContainText('[31]');
  await expect(view(page, 'intset').locator('.leaving, g:empty')).toHaveCount(0);
});

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a still can be read by keyboard, turned over, and saved', async ({ page }) => {
    await open(page);
    await run(page, 'HSET pet name "<b>&</b>"');
    await expect(view(page, 'listpack')).toContainText('<b>&</b>');
    await expect(scrubber(page)).toHaveValue((await scrubber(page).getAttribute('max'))!);
    await picturePane(page)
      .getByRole('group', { name: /^Picture/ })
      .press('ArrowRight');
    await expect(page.getByRole('tooltip')).toContainText('total bytes: 23');
    await expectAccessible(page);

    expect((await saved(page, 'SVG')).toString()).toMatch(/^<svg xmlns.*fill: rgb.*&lt;b&gt;&amp;/s);
    expect((await saved(page, 'PNG')).subarray(1, 4).toString()).toBe('PNG');

    await button(page, 'What you see').click();
    await expect(picturePane(page).getByRole('row', { name: 'name <b>&</b>' })).toBeVisible();
  });

  test('it shows several keys, a deleted key, a missing key, a big key and an eviction', async ({ page }) => {
    await open(page);
    await run(page, 'SADD a 1 2', 'SADD b 2 3', 'SINTERSTORE c a b');
    await expect(view(page, 'intset')).toHaveCount(3);
    await run(page, 'DEL c');
    await expect(caption(page)).toContainText('“c” is gone');
    await run(page, 'GET c');
    await expect(picturePane(page)).toContainText('There is no key “c”');

    await run(page, 'REPEAT 20000 HSET big f{i} {i}');
    await picturePane(page).getByRole('slider', { name: 'Position in the key' }).fill('32767');
    await expect(view(page, 'hashtable').locator('[data-part~="bucket"]').last()).toHaveText('32767');

    await run(
      page,
      'FLUSHALL',
      'REPEAT 50 SET k{i} {text:200}',
      'CONFIG SET maxmemory-policy allkeys-lru maxmemory 12000',
    );
    await run(page, 'REPEAT 3 SET more{i} {text:400}');
    await expect(view(page, 'eviction')).toBeVisible();
    await seekCaption(page, /loses: idle for/);
  });

  test('a drag or a sideways wheel pans, and the wheel with Ctrl zooms', async ({ page }) => {
    await open(page);
    await run(page, 'REPEAT 500 SADD s {i}', 'SISMEMBER s 1');
    const place = picturePane(page).getByRole('slider', { name: 'Position in the key' });
    await expect(place).toHaveAttribute('aria-valuetext', /^members 0–/);
    const { x, y, width } = (await view(page, 'intset').boundingBox())!;
    await page.mouse.move(x + width / 2, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 100, y + 20, { steps: 4 });
    await page.mouse.up();
    await expect(place).not.toHaveAttribute('aria-valuetext', /^members 0–/);
    await page.mouse.wheel(-100, 0);
    await expect(place).toHaveAttribute('aria-valuetext', /^members 0–/);

    await page.mouse.wheel(0, -100);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await expect(view(page, 'intset').locator('> g')).toHaveAttribute('transform', /^scale\(1\.25\)/);
  });

  test('it ends on the present, when the step that it played is not the last', async ({ page }) => {
    await open(page);
    await run(page, 'REPEAT 3000 PFADD uv {i}');
    await expect(caption(page)).toContainText('the estimate is 3,005');
    await run(page, 'SET n 41\nAPPEND n 0\nDEL n\nSET n 4\nAPPEND n 1\nINCR n\nINCR n');
    await expect(caption(page)).toContainText('43');
  });
});

test.describe('on a phone, in Chinese', () => {
  test.use({ ...PHONE, locale: 'zh-CN', colorScheme: 'dark', contextOptions: { reducedMotion: 'reduce' } });

  test('several keys are each drawn whole, and the one that the step is about is in view', async ({ page }) => {
    await open(page);
    const key = (name: string) => page.locator(`svg[data-name="${name}"] > g`);
    await run(page, 'PFADD a x', 'PFADD b y', 'PFMERGE c a b');
    for (const name of ['a', 'b', 'c']) await expect(key(name)).toBeInViewport({ ratio: 1 });
    await run(page, 'ZADD x 1 a 2 b 3 c 4 d', 'ZADD y 5 e 6 f 7 g', 'ZUNIONSTORE z 2 x y');
    await expect(key('z')).toBeInViewport({ ratio: 1 });
    await seekCaption(page, /4 对成员/);
    await expect(key('x')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test('the picture reflows to the screen', async ({ page }) => {
    await open(page);
    await run(page, 'HSET 宠物 名字 味噌 简介 一只很喜欢晒太阳的猫');
    await expect(caption(page)).toContainText('4 个元素紧挨着');
    const { x, width } = (await view(page, 'listpack').locator('> g').boundingBox())!;
    expect(x).toBeGreaterThanOrEqual(0);
    expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    await expectAccessible(page);
  });
});

test('a value is said to move, to be freed or to be replaced, as the case is', async ({ page }) => {
  await open(page);
  await run(page, 'SADD a 1', 'RENAME a b');
  await expect(transcript(page).locator('[data-index]').last()).toContainText('value moved');
  await expect(page.locator('svg[data-name="a"]')).toBeVisible();
  await expect(() => seekCaption(page, /“a” is gone from here, but its value is not freed/)).toPass();
  await run(page, 'DEL b');
  await expect(caption(page)).toContainText('“b” is gone, and with it');
  await run(page, 'HSET h f v', 'SET h v');
  await expect(transcript(page)).toContainText('hash replaced by string');
});

test.describe('under a narrow picture', () => {
  test.use(PHONE);

  test('no figure is cut, and the legend opens whole', async ({ page }) => {
    await open(page);
    await run(page, 'HSET pet name Miso');
    await expect(page.locator('[data-gauge]').first()).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Legend' }).tap();
    const entries = page.getByRole('list', { name: 'Legend' }).getByRole('listitem');
    await expect(entries.first()).toBeVisible();
    for (const shown of await entries.or(page.locator('[data-gauge], [data-memory], [data-cost]')).all())
      await expect(shown).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
