import { fileURLToPath } from 'node:url';
import { expect, test } from './support/index.ts';

test('the built library runs in a browser as it is, Lua included', async ({ page }) => {
  await page.route('**/library/*', (route) => {
    const name = route.request().url().split('/').at(-1);
    return name === 'blank'
      ? route.fulfill({ contentType: 'text/html', body: '' })
      : route.fulfill({ path: fileURLToPath(new URL(`../build/library/${name}`, import.meta.url)) });
  });
  await page.goto('./library/blank');
  const replies = await page.evaluate(async (entry) => {
    const redis = await (await import(entry)).createEngine();
    redis.call('EVAL', "redis.call('SET', KEYS[1], ARGV[1], 'EX', 1)", 1, '键', '值');
    const before = redis.call('GET', '键');
    redis.advance(1001);
    return [before, redis.call('GET', '键')];
  }, new URL('index.js', page.url()).href);
  expect(replies).toEqual(['值', null]);
});
