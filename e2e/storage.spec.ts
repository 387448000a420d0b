import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { unpack } from '../src/storage/archive.ts';
import { expect, expectAccessible, open, run, settled, test, transcript } from './support/index.ts';
import {
  button,
  choose,
  crashEngine,
  downloaded,
  dropFile,
  expectReply,
  keyRow,
  reload,
  stored,
  workspaceMenu,
} from './support/workspace.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const DUMP = readFileSync(new URL('files/redis-8.8.rdb', import.meta.url));
const SHRUNK_HASH = ['REPEAT 1 HSET h keep 1 long {text:65}', 'HDEL h long'];

// These tests are not about the editor, which is most of a page's loading time.
test.beforeEach(({ context }) => context.route('**/monaco-*', (route) => route.abort()));

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a reload gives back data, encodings, settings and history, with the clock where it stood', async ({
    page,
    context,
  }) => {
    await context.unrouteAll();
    await open(page);
    await run(page, ...SHRUNK_HASH, 'CONFIG SET maxmemory-samples 7', 'SET session x EX 3000');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await reload(page);
    await expect(transcript(page)).toContainText('HDEL h long');
    await expect(keyRow(page, 'hashtable')).toBeVisible();
    await expectReply(page, `EVAL "return redis.call('EXISTS', 'session')" 0`, '(integer) 1');
    await expectReply(page, 'CONFIG GET maxmemory-samples', '"7"');
  });
});

test('a worker that dies mid-command, or is stopped in one, loses nothing that had its reply', async ({ page }) => {
  await open(page);
  await run(page, 'SET kept 1');
  await page.keyboard.insertText('REPEAT 10000000 INCR kept');
  await page.keyboard.press('Enter');
  await page.getByRole('progressbar').waitFor();
  await crashEngine(page);
  await expectReply(page, 'GET kept', '"1"');

  await page.keyboard.insertText(
    `EVAL "redis.call('DEL', 'kept') string.find(string.rep('a', 300), '.-.-.-.-.-.-b')" 0`,
  );
  await page.keyboard.press('Enter');
  await page.getByRole('status').filter({ hasText: 'Running' }).waitFor();
  await page.keyboard.press('Control+c');
  await expect(page.getByText('That command left no trace').first()).toBeVisible();
  await settled(page);
  await expectReply(page, 'INCR kept', '(integer) 2');
});

test('a second tab works on a copy, and each tab comes back to its own', async ({ page, context }) => {
  await open(page);
  await run(page, 'RPUSH tabs both');
  const second = await context.newPage();
  await open(second);
  await expect(workspaceMenu(second)).toHaveText('Workspace (copy)');
  await run(second, 'RPUSH tabs second');
  await run(page, 'RPUSH tabs first');
  await Promise.all([reload(page), reload(second)]);
  await expectReply(page, 'LRANGE tabs 0 -1', /"both"\s*2\) "first"$/);
  await expectReply(second, 'LRANGE tabs 0 -1', /"both"\s*2\) "second"$/);
});

test('a full store is reported at once with an export, and saving resumes when there is room', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await page.goto('./icon.svg');
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await open(page);
  await run(page, 'SET precious 1');
  await expect(workspaceMenu(page)).toContainText('Not saved');
  const file = await downloaded(page, () => button(page, 'Export').click());
  expect(unpack(readFileSync(file))).toMatchObject({
    value: { journal: expect.arrayContaining([expect.objectContaining({ text: 'SET precious 1' })]) },
  });
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await run(page, 'INCR precious');
  await expect(workspaceMenu(page)).not.toContainText('Not saved');
  await reload(page);
  await expectReply(page, 'GET precious', '"2"');
});

test('with no storage at all it says so and still works', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await open(page);
  await expect(button(page, 'Export')).toBeVisible();
  await expectReply(page, 'INCR n', '(integer) 1');
});

/** Changes every record of a store behind the app's back. */
async function reopenWith(page: Page, store: string, change: object): Promise<unknown[]> {
  await page.goto('./icon.svg');
  const records = await stored(page, store, change);
  await open(page);
  return records;
}

async function snapshotted(page: Page): Promise<void> {
  await expect.poll(async () => (await stored(page, 'snapshots')).length).toBe(1);
}

test('another engine keeps a history that it can replay, and otherwise opens the snapshot whole', async ({ page }) => {
  const lines = [...SHRUNK_HASH, 'ACL SETUSER alice on', 'SCRIPT LOAD "return 1"', 'MULTI', 'HLEN h', 'HSET h r x'];
  await open(page);
  await run(page, 'REPEAT 1 SET random {text:9}', ...lines);
  await snapshotted(page);
  await reopenWith(page, 'headings', { engine: 'an earlier one' });
  await expect(button(page, /^History/)).toContainText('8 / 8');
  await snapshotted(page);

  // With another seed the replay goes astray, as it would on an engine that drew other numbers.
  await page.goto('./icon.svg');
  const [{ origin }] = await stored(page, 'beginnings');
  await stored(page, 'beginnings', { origin: { ...(origin as object), seed: 0 } });
  await reopenWith(page, 'headings', { engine: 'an earlier one' });
  await expect(page.getByText('Keyscope has been updated').first()).toBeVisible();
  await reload(page);
  await expect(keyRow(page, 'hashtable')).toBeVisible();
  await expectReply(page, 'EXEC', /1\) \(integer\) 1\s*2\) \(integer\) 1/);
  await expectReply(page, 'ACL USERS', 'alice');
  await expectReply(page, 'EVALSHA e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0', '(integer) 1');
  await button(page, /^History/).click();
  await expect(page.getByLabel('From an earlier release')).toHaveValue(new RegExp(`${lines.at(-1)}$`));
});

test('a slow replay shows its progress, and can be given up for the snapshot', async ({ page }) => {
  await open(page);
  await run(page, 'SET kept 1');
  await snapshotted(page);
  await page.goto('./icon.svg');
  const repeat = { from: 1, to: 10_000_000, fillsPlaceholders: false };
  const slow = { kind: 'command', client: 'A', argv: ['INFO'], repeat };
  await stored(page, 'beginnings', { origin: { seed: 1, now: 0, setup: [slow] } });
  await page.goto('./');
  await expect(page.getByRole('progressbar', { name: 'Restoring your work' })).toBeVisible();
  await button(page, 'Open without the history').click();
  await settled(page);
  await reload(page);
  await expectReply(page, 'GET kept', '"1"');
});

test('a newer format or damage is left untouched and can be downloaded', async ({ page }) => {
  await open(page);
  await run(page, ...SHRUNK_HASH);
  const damaged = await reopenWith(page, 'beginnings', { origin: 'nonsense' });
  await expect(page.getByText('A saved workspace is damaged').first()).toBeVisible();
  const [newer] = await reopenWith(page, 'headings', { format: 2 });
  const file = await downloaded(page, () => button(page, 'Download it').click());
  expect(unpack(readFileSync(file))).toEqual({ problem: 'newer' });
  await run(page, 'SET fresh 1');
  expect(await stored(page, 'headings')).toContainEqual(newer);
  expect(await stored(page, 'beginnings')).toContainEqual(damaged[0]);
});

test('a link opens the same structures in a new workspace or embedded, and its markup stays text', async ({ page }) => {
  await open(page);
  await run(page, `SET "${MARKUP}" "${MARKUP}"`, 'REPEAT 200 SADD s {text:6}', 'SPOP s');
  const popped = await transcript(page).locator('[data-reply]').last().innerText();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.goto(link);
  await expect(workspaceMenu(page)).toHaveText('Shared');
  await expect(transcript(page).locator('[data-reply]').last()).toHaveText(popped);
  await keyRow(page, MARKUP).click();
  await expect(page.locator('[data-pane="picture"]')).toContainText(MARKUP);
  await expect(page.locator('main img')).toHaveCount(0);

  await page.goto(link.replace('/share/', '/embed/'));
  await expect(page.getByRole('link', { name: 'Open in Keyscope' })).toBeVisible();
  await expect(transcript(page)).toContainText(popped);
  await expect(page.getByRole('navigation').or(page.getByRole('tree'))).toHaveCount(0);

  for (const broken of [link.slice(0, -9), link.replace(/share\/.*/, `share/${MARKUP}`)]) {
    await page.goto(broken);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await expect(page.locator('main img')).toHaveCount(0);
  }
});

test('a real dump opens on its summary with expired keys intact, and damaged files change nothing', async ({
  page,
}) => {
  await page.clock.setSystemTime('2100-01-01');
  await open(page);
  await run(page, 'SET mine 1');
  const flipped = Uint8Array.from(DUMP, (byte, at) => (at === DUMP.length - 1 ? ~byte : byte));
  for (const [name, bytes, why] of [
    ['short.rdb', DUMP.subarray(0, 300), 'it is cut short'],
    ['flipped.rdb', flipped, 'it is damaged'],
    ['broken.keyscope', Buffer.from('PK nonsense'), 'it is damaged'],
    [MARKUP, Buffer.from('hello'), 'it is not a Redis dump'],
  ] as const) {
    await dropFile(page, name, bytes);
    await expect(page.getByText(`${name} was not opened: ${why}`).first()).toBeVisible();
  }
  await expect(keyRow(page, 'mine')).toBeVisible();
  expect(await stored(page, 'headings')).toHaveLength(1);

  await reload(page);
  await dropFile(page, 'dump.rdb', DUMP);
  await expect(page.getByRole('region', { name: 'Just past an encoding limit' })).toContainText('130/128');
  await expect(page.getByRole('region', { name: 'No TTL' })).toContainText(MARKUP);
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Expired by now' }).getByText('session:1').click();
  await reload(page);
  await expectReply(page, 'GET session:1', '"alice"');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too much for a link');
});

test('workspaces are renamed, exported, imported and deleted, and so is lesson progress imported', async ({ page }) => {
  const exported = async (item: string) =>
    readFileSync(await downloaded(page, () => choose(page, workspaceMenu(page), item)));
  await open(page);
  await run(page, 'RPUSH queue a b');
  await choose(page, workspaceMenu(page), 'Rename…');
  await page.getByRole('textbox', { name: 'Name' }).fill('Queues');
  await button(page, 'Save').click();
  expect(String(await exported('Script for redis-cli'))).toBe('DEL queue\nRPUSH queue a b\n');
  expect(String(await exported('Dump for Redis'))).toMatch(/^REDIS00/);
  await dropFile(page, 'Queues.keyscope', await exported('Workspace, with history'));
  await expect(workspaceMenu(page)).toHaveText('Queues 2');
  await expect(transcript(page)).toContainText('RPUSH queue a b');

  await choose(page, workspaceMenu(page), 'All workspaces…');
  await button(page, 'Delete Queues 2').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^QueuesOpen now/]);

  const lessons = { 'hash-upgrade': { step: 2, finished: false } };
  await dropFile(page, 'progress.json', Buffer.from(JSON.stringify({ format: 1, lessons })));
  await expect(page.getByText('Imported the progress of 1 lesson').first()).toBeAttached();
  await reload(page);
  expect(JSON.parse(String(await exported('Lesson progress')))).toMatchObject({ lessons });
});
