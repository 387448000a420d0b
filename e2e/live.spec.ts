import type { Page } from '@playwright/test';
import { Redis } from 'ioredis';
import { once } from 'node:events';
import { get } from 'node:http';
import { WebSocket } from 'ws';
import { Connection } from '../engine/test/support/connection.ts';
import { startProgram } from '../engine/test/support/program.ts';
import { show } from '../engine/test/support/wire.ts';
import { test as base, expect, expectAccessible, run } from './support/index.ts';
import { picturePane, seekCaption } from './support/picture.ts';
import { button, crashEngine } from './support/workspace.ts';

const test = base.extend<{ program: { address: URL; redisPort: number }; connect: () => Redis }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  program: async ({}, provide) => {
    const { child, said, redisPort } = await startProgram('--port', '0', '--redis-port', '0', '--no-open');
    await provide({ address: new URL(/http\S+/.exec(said)![0]), redisPort });
    child.kill();
  },
  baseURL: ({ program }, provide) => provide(program.address.origin),
  connect: async ({ program }, provide) => {
    const clients: Redis[] = [];
    await provide(() => clients[clients.push(new Redis(program.redisPort, '127.0.0.1', { retryStrategy: null })) - 1]);
    for (const client of clients) client.disconnect();
  },
});

async function openLive(page: Page, address: URL): Promise<void> {
  await page.goto(address.href);
  await expect(page.getByText('Listening on')).toBeVisible();
}

const traffic = (page: Page) => page.getByRole('log', { name: 'Traffic' });

test("an outside client's ZADD animates, and its traffic can be filtered and paused", async ({
  page,
  program,
  connect,
}) => {
  await openLive(page, program.address);
  const [app, worker] = [connect(), connect()];
  await app.client('SETNAME', 'shop');
  await app.config('SET', 'zset-max-listpack-entries', 0);
  // The picture is busy with this, so the ZADD has to wait its turn.
  await app.set('first', 1);
  await expect(traffic(page)).toContainText('set first');
  expect(await app.zadd('board', 42, '小明')).toBe(1);
  await expect(traffic(page)).toContainText('zadd board 42 小明');
  await expect(picturePane(page).locator('[data-view="skiplist"]')).toContainText('小明');
  await seekCaption(page, /level/i);
  const clients = page.getByRole('list', { name: 'Connected clients' });
  await expect(clients.getByRole('listitem')).toHaveCount(2);
  await expect(clients).toContainText('shop');

  const job = worker.blpop('jobs', 0);
  await expect(clients).toContainText('blocked');
  await run(page, 'RPUSH jobs typed');
  expect(await job).toEqual(['jobs', 'typed']);
  expect(await worker.blpop('jobs', 0.05)).toBeNull();
  expect(await app.eval("return redis.call('ZCARD', 'board')", 0)).toBe(1);
  await expectAccessible(page);

  await page.getByRole('searchbox', { name: 'Filter traffic by key' }).fill('cart:*');
  await app.pipeline().set('other', 1).set('cart:1', 1).exec();
  await expect(traffic(page)).toContainText('set cart:1');
  await expect(traffic(page)).not.toContainText(/other|board/);
  await button(page, 'Pause list').click();
  await run(page, 'PING');
  expect(await app.set('cart:2', 1)).toBe('OK');
  await button(page, 'Resume list').click();
  await run(page, 'PING');
  await app.set('cart:3', 1);
  await expect(traffic(page)).toContainText(/1 not shown.*cart:3/);
});

test('heavy traffic is sampled and all answered, and undo asks before it rewinds', async ({
  page,
  program,
  connect,
}) => {
  await openLive(page, program.address);
  const app = connect();
  const flood = app.pipeline(Array.from({ length: 30_000 }, () => ['incr', 'n'])).exec();
  await expect(page.getByText('Heavy traffic')).toBeVisible();
  expect((await flood)!.every(([, reply], i) => reply === i + 1)).toBe(true);
  expect(await traffic(page).getByRole('button').count()).toBeLessThanOrEqual(300);

  // The history starts again once the traffic has calmed.
  const undo = button(page, /^Undo/);
  await expect(async () => {
    await app.set('k', 'old');
    await expect(undo).toBeEnabled({ timeout: 500 });
  }).toPass();
  await app.set('k', 'new');
  await expect(traffic(page)).toContainText('set k new');
  await undo.click();
  await button(page, 'Stay connected').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(app.status).toBe('ready');
  await undo.click();
  await Promise.all([once(app, 'end'), button(page, 'Disconnect and go on').click()]);

  const later = await Connection.open(program.redisPort);
  expect((await later.ask('GET', 'k'))?.text).toMatch(/^ERR .*time is changed/);
  await button(page, 'Accept clients again').click();
  await expect(page.getByText('Listening on')).toBeVisible();
  expect(show((await later.ask('MGET', 'k', 'n'))!)).toBe('["old", "30000"]');
  expect((await later.ask('CLIENT', 'LIST'))?.text?.match(/addr=127/g)).toHaveLength(1);
});

test('the Redis port answers with no page, keeps order at its edges, and drops HTTP', async ({ page, program }) => {
  const open = () => Connection.open(program.redisPort);
  const early = await open();
  expect((await early.ask('PING'))?.text).toMatch(/^ERR no Keyscope page is open/);
  await openLive(page, program.address);

  const [browser, hasty, broken, leaver] = await Promise.all([open(), open(), open(), open()]);
  browser.socket.write('POST / HTTP/1.1\r\nHost: localhost\r\n\r\nSET stolen 1\r\n');
  expect(await browser.receive()).toBeUndefined();
  hasty.socket.end('SET hasty 1\r\n');
  expect([(await hasty.receive())?.text, await hasty.receive()]).toEqual(['OK', undefined]);
  broken.socket.write('PING\r\n*1\r\n$x\r\n');
  expect([(await broken.receive())?.text, (await broken.receive())?.text]).toEqual([
    'PONG',
    expect.stringMatching(/Protocol/),
  ]);
  leaver.socket.end('BLPOP jobs 0\r\n');
  expect(await leaver.receive()).toBeUndefined();
  await early.ask('RPUSH', 'jobs', 'kept');
  expect((await early.ask('EXISTS', 'stolen', 'hasty', 'jobs'))?.text).toBe('2');

  early.send(['BLPOP', 'nothing', '0']);
  await expect(traffic(page)).toContainText('BLPOP nothing');
  await page.close();
  expect([(await early.receive())?.text, await early.receive()]).toEqual([expect.stringMatching(/closed/), undefined]);
});

test('a crash of the engine keeps the data, also after traffic too heavy for the history', async ({
  page,
  program,
  connect,
}) => {
  await openLive(page, program.address);
  const app = connect().on('error', () => {});
  await app.set('kept', 1);
  await app.pipeline(Array(21_000).fill(['incr', 'n'])).exec();
  // Traffic never lets up, so the history does not start again.
  const flood = setInterval(
    () =>
      void app
        .pipeline(Array(60).fill(['incr', 'n']))
        .exec()
        .catch(() => {}),
    50,
  );
  await page.waitForTimeout(2500);
  await crashEngine(page);
  clearInterval(flood);
  await run(page, 'GET kept');
  await expect(page.locator('[data-reply]')).toHaveText('"1"');
});

test('the bridge needs our host, our origin and the token, and only the site is served', async ({ program }) => {
  const { host, origin, hash, port } = program.address;
  const token = hash.split('=')[1];
  const knock = (given: string, headers: Record<string, string>) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://${host}/bridge?token=${given}`, { headers });
      socket.on('open', () => resolve('open')).on('error', ({ message }) => resolve(message.slice(-3)));
    });
  const elsewhere = `elsewhere.test:${port}`;
  expect(await knock('0'.repeat(token.length), { origin })).toBe('403');
  expect(await knock(token, {})).toBe('403');
  expect(await knock(token, { origin: `http://${elsewhere}` })).toBe('403');
  expect(await knock(token, { origin: `http://${elsewhere}`, host: elsewhere })).toBe('403');
  expect(await knock(token, { origin })).toBe('open');

  const status = (path: string, headers = {}) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port, path, headers }, (answer) => resolve(answer.resume().statusCode)),
    );
  expect(await status('/')).toBe(200);
  expect(await status('/', { host: elsewhere })).toBe(403);
  for (const path of ['/package.json', '/../package.json', '/%2e%2e/package.json', '/%'])
    expect(await status(path)).toBe(404);
});
