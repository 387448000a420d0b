import { copy, expect, open, run, test, transcript } from './support/index.ts';
import { expectReply, reload } from './support/workspace.ts';

test.beforeEach(({ context }) => context.route('**/monaco-*', (route) => route.abort()));

test('a write past the ceiling is refused, and what was stored stays', async ({ page }) => {
  await open(page);
  await run(page, 'SET kept yes');
  await expectReply(page, 'SETBIT k 4294967295 1', 'OOM the playground holds at most');
  await expectReply(page, 'DEBUG POPULATE 1000000000', 'OOM the playground holds at most');
  await reload(page);
  await expectReply(page, 'KEYS *', /^1\) "kept"$/);
});

test('of a huge reply the console keeps the start, and says so', async ({ page }) => {
  await open(page);
  await run(page, 'SADD s x', 'SRANDMEMBER s -100500');
  await expect(transcript(page)).toContainText('500 more elements follow');
});

test('a paste past the limit is refused, and what was typed stays', async ({ page }) => {
  await open(page);
  await page.keyboard.insertText('ECHO typed');
  await copy(page, 'x'.repeat(11_000_000));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByText('Nothing was pasted').first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(transcript(page).locator('[data-reply]')).toHaveText('"typed"');
});
