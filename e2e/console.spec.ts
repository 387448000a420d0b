import type { Locator, Page } from '@playwright/test';
import { copy, expect, expectAccessible, open, PHONE, run, settled, test, transcript } from './support/index.ts';
import { button, dropFile } from './support/workspace.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const client = (page: Page, name = 'A'): Locator => page.locator(`[data-client="${name}"]`);
const prompt = (page: Page, name = 'A'): Locator => client(page, name).getByRole('textbox');
const replies = (page: Page, name = 'A'): Locator => client(page, name).locator('[data-reply]');
const options = (page: Page): Locator => page.getByRole('listbox').getByRole('option');

async function openWithMonaco(page: Page): Promise<void> {
  await open(page);
  await expect(client(page).locator('.monaco-editor textarea.inputarea')).toBeFocused();
}

async function paste(page: Page, text: string): Promise<void> {
  await copy(page, text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function clearPrompt(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
}

/** Types pinyin, presses Enter while it is still being composed, and commits the characters. */
async function expectCompositionToHoldEnter(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.type('ECHO ');
  for (const text of ['n', 'ni', 'ni hao']) {
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text: '你好' });
  await expect(prompt(page)).toHaveValue('ECHO 你好');
  await page.keyboard.press('Enter');
  await expect(replies(page)).toHaveText(['"你好"']);
}

test('nothing typed is lost or added, before, during or after the swap to Monaco', async ({ page }) => {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/monaco-surface/, (route) => held.then(() => route.continue()));
  await open(page);
  await expect(prompt(page)).toBeFocused();
  await expectCompositionToHoldEnter(page);
  await page.keyboard.type('ECHO "a(b"');
  await page.keyboard.press('ArrowLeft');
  release();
  let typed = '';
  for (; (await page.locator('.view-line').count()) === 0; typed += 'x') await page.keyboard.type('x', { delay: 50 });
  await page.keyboard.type("['{\nSET se get\nGET se\nCLEA\n");
  await expect(replies(page)).toHaveText(['"你好"', `"a(b${typed}['{"`, 'OK', '"get"', /unknown command 'CLEA'/]);
});

test('typing is coloured, completed, hinted, checked and remembered', async ({ page }) => {
  await openWithMonaco(page);
  await expectCompositionToHoldEnter(page);
  await run(page, 'HSET pet name Miso nick M', 'SET page 1');

  await page.keyboard.type('hgeta');
  await expect(options(page)).toHaveText([/^HGETALL/]);
  await page.keyboard.press('Tab');
  await expect(options(page)).toHaveText([/^pet/]);
  await clearPrompt(page);
  await page.keyboard.type('HGET pet n');
  await expect(options(page)).toHaveText([/^name/, /^nick/]);
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(replies(page).last()).toHaveText('"M"');

  await page.keyboard.type('SET k v NX EX 5 ');
  await expect(options(page)).toHaveText([/^GET/]);
  await expect(page.locator('[data-hint]')).toHaveAttribute('data-hint', '[GET]');
  const colours = await page
    .locator('.view-line span span')
    .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
  expect(new Set(colours).size).toBe(5);
  await clearPrompt(page);

  await page.keyboard.type('GETSET pet 1');
  await expect(client(page)).toContainText('pet is a hash; GETSET needs a string.');
  await page.locator('.view-line').getByText('GETSET').hover();
  await expect(page.locator('.monaco-hover:visible')).toContainText(/O\(1\).*since 1\.0\.0.*Deprecated: use SET/s);
  await clearPrompt(page);
  await page.keyboard.type('SET k v EXX 5');
  await expect(page.locator('.view-line [class*="mistake"]')).toHaveText('EXX');
  await button(page, 'Fix it').click();
  await expect(prompt(page)).toHaveValue('SET k v EX 5');

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(prompt(page)).toHaveValue('SET page 1');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(prompt(page)).toHaveValue('SET k v EX 5');
  await clearPrompt(page);
  await page.keyboard.press('Control+r');
  await page.keyboard.type('miso');
  await expect(options(page)).toHaveText(['HSET pet name Miso nick M']);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('HLEN pet\n');
  await expect(transcript(page)).toContainText(/Miso nick M\(integer\) 0.*HLEN pet\(integer\) 2/);
});

test('replies read as in redis-cli, with what happened inside and a helpful line', async ({ page }) => {
  await open(page);
  await run(page, 'HSET pet name 张', `HSET pet bio ${'x'.repeat(65)}`, 'HMGET pet name age');
  await expect(replies(page).last()).toHaveText('1) "张"\n2) (nil)');
  await button(page, 'Show UTF-8 as \\xe5 bytes').click();
  await expect(replies(page).last()).toHaveText('1) "\\xe5\\xbc\\xa0"\n2) (nil)');

  await run(page, 'SADD likes a', 'ZINCRBY likes 1 a');
  await expect(transcript(page)).toContainText(/\(error\) WRONGTYPE.*likes is a set; ZINCRBY needs a sorted set/);
  await page.getByRole('button', { name: /listpack → hashtable \+\d+ bytes/ }).click();
  await expect(page.locator('[data-pane="picture"]')).toContainText('pet');
  await expect(page.locator('[data-view="hashtable"]')).toBeVisible();

  await run(
    page,
    'DEBUG POPULATE 200',
    'CONFIG SET maxmemory-policy allkeys-lru',
    'CONFIG SET maxmemory 5000',
    'SET a 1',
  );
  await expect(transcript(page)).toContainText(/\d+ keys evicted/);
  await expectAccessible(page);
});

test('text pasted from a blog runs as meant', async ({ page }) => {
  await openWithMonaco(page);
  const enter = async (text: string): Promise<void> => {
    await run(page, 'CLEAR');
    await paste(page, text);
    await page.keyboard.press('Enter');
  };
  await enter('```\r\n127.0.0.1:6379> SET a 1\r\nOK\r\nredis> INCR a   # add one\r\n(integer) 2\r\n```');
  await expect(replies(page)).toHaveText(['OK', '(integer) 2']);
  await expect(transcript(page)).toContainText(/# add one.*Skipped 2 lines/);

  await enter('\ufeff// note\n│ HSET u name "张三" │\n\n$ redis-cli SET color #fff');
  await expect(replies(page)).toHaveText(['(integer) 1', 'OK']);
  await enter('EVAL "local n = 10\nreturn n / 2" 0\nGET color');
  await expect(replies(page)).toHaveText(['(integer) 5', '"#fff"']);

  await enter('SET q “b c”\nSET q "b\nGET q\nGET q;\nZADD z {now+30s} job\nSRANDEMEMBER s');
  await expect(replies(page)).toHaveText(['(nil)', '(nil)', /not a valid float/, /unknown command/]);
  await expect(transcript(page).locator('[data-mistake]')).toHaveText(['“', '"']);
  await expect(transcript(page)).toContainText(
    /curly quote \(U\+201C\).*Invalid argument\(s\).*The ; was sent.*is a placeholder.*Did you mean SRANDMEMBER/,
  );
  await button(page, 'Fix and run').click();
  await run(page, 'GET q');
  await expect(replies(page).last()).toHaveText('"b c"');
});

test('Ctrl+C frees a client while another is at work', async ({ page }) => {
  await open(page);
  const tabs = page.getByRole('group', { name: 'Clients' });
  await run(page, 'SUBSCRIBE news');
  await button(page, 'Open another client').click();
  await expect(prompt(page, 'B')).toBeFocused();
  await page.keyboard.type('REPEAT 10000000 SET s {text:500}\n');
  await expect(client(page, 'B').getByRole('button', { name: 'Stop' })).toBeVisible();
  await prompt(page).press('Control+c');
  await expect(tabs).toHaveText('Client AClient B');
});

test('clients share a keyspace and show their state; Ctrl+C frees them', async ({ page }) => {
  await open(page);
  const tabs = page.getByRole('group', { name: 'Clients' });
  await run(page, 'BRPOP jobs 0');
  await expect(client(page)).toContainText('Blocked on jobs');
  await button(page, 'Open another client').click();
  await expect(prompt(page, 'B')).toBeFocused();
  await page.keyboard.type('MULTI\nLPUSH jobs mail\n');
  await expect(tabs).toHaveText('Client AblockedClient Bin MULTI');
  await expectAccessible(page);
  await page.keyboard.type('EXEC\nSUBSCRIBE news\n');
  await expect(replies(page).last()).toHaveText('1) "jobs"\n2) "mail"');
  await expect(tabs).toHaveText('Client AClient Bsubscribed');

  await run(page, 'PUBLISH news hi', 'BLPOP none 0');
  await expect(replies(page, 'B').last()).toHaveText('1) "message"\n2) "news"\n3) "hi"');
  await page.keyboard.press('Control+c');
  await prompt(page, 'B').press('Control+c');
  await expect(tabs).toHaveText('Client AClient B');
  await button(page, 'Close client B').click();
  await expect(client(page, 'B')).toHaveCount(0);
  await expect(prompt(page)).toBeFocused();
});

test('data is made with one line or the dialog, with progress and cancel', async ({ page }) => {
  await open(page);
  await button(page, 'Generate').click();
  await expectAccessible(page);
  await button(page, 'Run 513 times').click();
  await expect(transcript(page)).toContainText(/REPEAT 513 HSET big.*new hashtable.*Ran 513 times/);
  await run(page, 'HGET big field:513', '3 INCR n');
  await expect(replies(page)).toHaveText(['(integer) 1', '"513"', '(integer) 1\n(integer) 2\n(integer) 3']);

  await page.keyboard.type('REPEAT 10000000 SET s {text:500}\n');
  await expect(client(page).getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Control+c');
  await settled(page);
  await expect(transcript(page)).toContainText(/Ran [\d,]{2,9} times/);
  await page.keyboard.press('ArrowUp');
  await expect(prompt(page)).toHaveValue('REPEAT 10000000 SET s {text:500}');
});

test('HELP, CLEAR and the reports of redis-cli', async ({ page }) => {
  await open(page);
  await run(page, 'RPUSH l a b c', 'help lpush', '--bigkeys', 'redis-cli --memkeys', '--hotkeys');
  await expect(transcript(page).getByRole('link', { name: 'LPUSH' })).toHaveAttribute('href', '#/commands/lpush');
  await expect(transcript(page)).toContainText(/list found "l" has 3 items.*list found "l" has \d+ bytes.*LFU/s);
  await run(page, 'CLEAR');
  await expect(transcript(page)).toHaveText('');
  await run(page, 'CONFIG SET maxmemory-policy allkeys-lfu', 'SET hot 1', 'GET hot', '--hotkeys', '--stat');
  await expect(transcript(page)).toContainText(/counter: 6\s+keyname: "hot".*keys +mem.*\(\+0\).*\(\+0\)/s);
  await page.keyboard.press('Control+c');
  await expect(button(page, 'Stop')).toHaveCount(0);
});

test('a huge reply folds, and unfolded keeps few lines in the page', async ({ page }) => {
  await open(page);
  await run(page, 'REPEAT 100000 RPUSH l item:{i}', 'LRANGE l 0 -1');
  await expect(transcript(page)).not.toContainText('"item:11"');
  await button(page, 'Show the whole reply').click();
  await expect(transcript(page)).toContainText('"item:11"');
  await button(page, 'Go to the latest reply').click();
  await expect(transcript(page).getByText('100000) "item:100000"')).toBeInViewport();
  expect((await transcript(page).innerText()).split('\n').length).toBeLessThan(1000);
});

test('the transcript is at its end after a long paste, and stays put when scrolled back', async ({ page }) => {
  await openWithMonaco(page);
  await paste(page, `${'SET k v\nMGET a b c k\n'.repeat(1500)}ECHO last`);
  await page.keyboard.press('Enter');
  const last = replies(page).filter({ hasText: '"last"' });
  await expect(last).toBeInViewport();
  await transcript(page).hover();
  await page.mouse.wheel(0, -600);
  await expect(last).not.toBeInViewport();
  await client(page).locator('button:has(.lucide-arrow-down)').click();
  await expect(last).toBeInViewport();
});

test('the script pane runs a file, a line, a selection and Lua, and saves', async ({ page }) => {
  await openWithMonaco(page);
  await button(page, 'Script').click();
  const editor = page.getByRole('textbox', { name: 'Script editor' });
  const choose = (name: string, content: string | Uint8Array) =>
    page
      .locator('[data-console] input[type="file"]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await choose('count.redis', '\ufeffSET\tn\t1\r\n\r\nINCR n');
  await button(page, 'Run all').click();
  await editor.press('Control+Enter');
  await editor.press('Control+a');
  await editor.press('Control+Enter');
  await expect(replies(page)).toHaveText(['OK', '(integer) 2', '(integer) 3', 'OK', '(integer) 2']);
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  const saved = await saving;
  expect([saved.suggestedFilename(), (await (await saved.createReadStream()).toArray()).join('')]).toEqual([
    'count.redis',
    'SET\tn\t1\n\nINCR n',
  ]);

  await choose('gbk.redis', Buffer.from([0xd5, 0xc5]));
  await expect(page.getByText('gbk.redis is not UTF-8 text').first()).toBeVisible();
  await choose('get.lua', 'return redis.call("GET", KEYS[1]) .. ARGV[1]');
  await expect(page.locator('.view-line [class*="option"]')).toHaveText('return');
  await page.getByRole('textbox', { name: 'Keys , arguments' }).fill('n , !');
  await button(page, 'Run all').click();
  await expect(replies(page).last()).toHaveText('"2!"');
});

test('a long script is coloured wherever it is scrolled to', async ({ page }) => {
  await openWithMonaco(page);
  await button(page, 'Script').click();
  await expect(page.locator('.active-line-number')).toBeVisible();
  await paste(page, `DBSIZE\n${'GET a\n'.repeat(900)}PING`);
  const coloured = page.locator('.view-line [class*="command"]');
  await expect(coloured.filter({ hasText: 'PING' })).toBeVisible();
  await page.keyboard.press('Control+Home');
  await expect(coloured.filter({ hasText: 'DBSIZE' })).toBeVisible();
});

test('a dropped script opens in the pane, from any page, and waits to be run', async ({ page }) => {
  await page.goto('./#/myths');
  await expect(page.getByRole('main')).not.toBeEmpty();
  await dropFile(page, 'pets.redis', Buffer.from('\ufeffSET pet 味噌\r\nGET pet\r\n'));
  await expect(button(page, 'Run all')).toBeEnabled();
  await dropFile(page, 'more.txt', Buffer.from('ECHO more'));
  await button(page, 'Bring back the earlier script').click();
  await expect(replies(page)).toHaveCount(0);
  await button(page, 'Run all').click();
  await expect(replies(page)).toHaveText(['OK', '"味噌"']);
});

test('the reference is searchable, and its examples leave the sandbox alone', async ({ page }) => {
  await open(page);
  await run(page, 'SET mine 1');
  await page.getByRole('link', { name: 'Commands' }).click();
  await page.getByRole('searchbox', { name: /Search by name/ }).fill('flushall');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/commands\/flushall$/);
  await button(page, 'Run the example').click();
  await expect(transcript(page)).toContainText(/FLUSHALL.*OK/);
  await page.goto('./#/commands/OBJECT ENCODING');
  await button(page, 'Run the example').click();
  await expect(transcript(page)).toContainText('OBJECT ENCODING');
  await expect(transcript(page)).not.toContainText('FLUSHALL');
  await expectAccessible(page);
  await open(page);
  await run(page, 'GET mine');
  await expect(replies(page).last()).toHaveText('"1"');
});

test.describe('on a phone, in Chinese', () => {
  test.use({ ...PHONE, locale: 'zh-CN' });

  test('an example turns to its picture', async ({ page }) => {
    await open(page, '/commands/zadd');
    await button(page, '运行示例').tap();
    await expect(page.getByRole('tab', { selected: true })).toHaveText('结构图');
  });

  test('the plain input composes, completes by touch, and runs', async ({ page }) => {
    await open(page);
    await prompt(page).tap();
    await expectCompositionToHoldEnter(page);
    await page.keyboard.type('dbs');
    await options(page).filter({ hasText: 'DBSIZE' }).tap();
    await button(page, '执行').tap();
    await expect(replies(page).last()).toHaveText('(integer) 0');
    await run(page, 'GETT a');
    await expect(transcript(page)).toContainText('是不是想输入 GET');
    await expectAccessible(page);
  });
});
