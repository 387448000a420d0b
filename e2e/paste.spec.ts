import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { copy, expect, open, run, settled, test, transcript } from './support/index.ts';
import { button, downloaded, expectReply, reload } from './support/workspace.ts';

test.beforeEach(({ context }) => context.route('**/monaco-*', (route) => route.abort()));

async function paste(page: Page, text: string): Promise<void> {
  await copy(page, text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('a folded paste runs as a short one does: notes, tools, and lines that wait for a blocked client', async ({
  page,
}) => {
  await open(page);
  const script = ['INCR n\r\n'.repeat(300), 'SET k “v”', 'HELP GET', '# wait', 'BLPOP q 1', 'INCR n', '(integer) 301'];
  await paste(page, `\ufeff${script.join('\r\n')}`);
  await expect(page.getByLabel('Command for client A')).toHaveValue('[Paste 1: 307 lines]');
  await page.keyboard.press('Enter');
  await expect(transcript(page)).toContainText(/Not sent.*HELP GET.*# wait.*Skipped 1 line.*\(nil\).*\(integer\) 301/s);
});

test('a huge value pasted between typed quotes is stored whole, and outlasts a reload', async ({ page }) => {
  await open(page);
  await page.keyboard.insertText('SET k "');
  await paste(page, '值 '.repeat(200_000));
  await run(page, '"');
  await expectReply(page, 'STRLEN k', '800000');
  await reload(page);
  await expectReply(page, 'STRLEN k', '800000');
});

test('a folded paste can be deleted, recalled and unfolded', async ({ page }) => {
  await open(page);
  const prompt = page.getByLabel('Command for client A');
  const script = 'INCR n\n'.repeat(201);
  await paste(page, script);
  await page.keyboard.press('Backspace');
  await expect(prompt).toHaveValue('');
  await paste(page, script);
  await page.keyboard.press('Enter');
  await settled(page);
  await page.keyboard.press('ArrowUp');
  await button(page, 'Unfold to edit').click();
  await expect(prompt).toHaveValue(script);
});

test('Ctrl+C drops the rest of a long paste', async ({ page }) => {
  await open(page);
  await paste(page, `REPEAT 10000000 INCR n\nHELP GET\n${'SET late 1\n'.repeat(300)}`);
  await page.keyboard.press('Enter');
  await page.getByRole('progressbar', { name: 'Running' }).waitFor();
  await page.keyboard.press('Control+c');
  await settled(page);
  await expectReply(page, 'EXISTS late', '(integer) 0');
});

test('lines that a blog spoiled alike are mended at once', async ({ page }) => {
  await open(page);
  await paste(page, 'redis> SET\u00a0a\u00a0“b c”\r\nOK\r\nredis> PING\r\nredis> GET\u3000a  # read\r\n"b c"');
  await button(page, 'Fix all 2 lines').click();
  await page.keyboard.press('Enter');
  await expect(transcript(page).locator('[data-reply]')).toHaveText(['OK', 'PONG', '"b c"']);
});

test.describe('the script pane', () => {
  const editor = (page: Page): Locator => page.getByRole('textbox', { name: 'Script editor' });
  const openFile = (page: Page, name: string, text: string): Promise<void> =>
    page
      .locator('[data-console] input[type="file"]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const saved = async (page: Page): Promise<string> =>
    readFileSync(await downloaded(page, () => button(page, 'Save to a file').click()), 'utf8');

  test.beforeEach(async ({ page }) => {
    await open(page);
    await button(page, 'Script').click();
    await expect(editor(page)).toBeFocused();
  });

  test('folds a long paste, which runs, is saved, outlasts a reload and unfolds', async ({ page }) => {
    const pasted = 'INCR 值\n'.repeat(5000);
    const whole = `SET 值 10\n${pasted}`;
    await page.keyboard.insertText('SET 值 10\n');
    await paste(page, pasted);
    await expect(editor(page)).toHaveValue('SET 值 10\n[Paste 1: 5,000 lines]');
    await page.keyboard.press('Control+Enter');
    await settled(page);
    await expectReply(page, 'GET 值', '"5000"');
    expect(await saved(page)).toBe(whole);

    await reload(page);
    await button(page, 'Script').click();
    await expect(editor(page)).toHaveValue('[Script 1: 5,001 lines]');
    await button(page, 'Run all').click();
    await settled(page);
    await expectReply(page, 'GET 值', '"5010"');
    await button(page, 'Unfold to edit').click();
    await expect(editor(page)).toHaveValue(whole);
  });

  test('folds a long file, runs it as Lua, and says when it is too long to keep', async ({ page }) => {
    const lua = `local n = 0\n${'n = n + #"\\n"\n'.repeat(50_000)}return KEYS[1] .. n`;
    await openFile(page, 'count.lua', lua.replaceAll('\n', '\r\n'));
    await expect(editor(page)).toHaveValue('[File 1: 50,002 lines]');
    await expect(page.getByText('Too long to keep between visits')).toBeVisible();
    await page.getByRole('textbox', { name: 'Keys , arguments' }).fill('k');
    await button(page, 'Run all').click();
    await expect(transcript(page).locator('[data-reply]')).toHaveText(['"k50000"']);

    await openFile(page, 'other.redis', 'PING');
    await button(page, 'Bring back the earlier script').click();
    expect(await saved(page)).toBe(lua);
  });
});
