import { afterAll, beforeAll, expect, test } from 'vitest';
import { Reference } from '../../../engine/test/support/reference.ts';
import { ask } from '../../../engine/test/support/target.ts';
import { infoFigure } from '../../../lessons/test/real-memory.ts';
import { outcome } from '../running/testing.ts';
import { LAYOUTS, storing } from './layouts.ts';
import { TOTAL_EFFORT } from './objects.experiment.ts';
import { project } from './projection.ts';
import { readSample } from './sample.ts';
import { SETTINGS } from './settings.ts';
import { experiment as countVisitors, visitorId } from './visitors.experiment.ts';

const COUNT = 100_000;
const BATCH = 2000;
const SAMPLES = {
  small: SETTINGS.json.initial,
  long: JSON.stringify({
    id: 1234567,
    name: '张三',
    email: 'zhang.san@example.com',
    tags: ['a', 'b'],
    bio: 'x'.repeat(150),
  }),
};

let redis: Reference;
beforeAll(async () => void (redis = await Reference.start(['--latency-tracking', 'no'])));
afterAll(() => redis.stop());

const usedMemory = () => infoFigure(redis, 'used_memory');

/** Loads through a connection that is closed again, so that its buffers are not counted. */
async function growth(count: number, command: (index: number) => string[]): Promise<number> {
  await ask(redis, ['FLUSHALL']);
  const before = await usedMemory();
  for (let first = 0; first < count; first += BATCH) {
    for (let i = first; i < first + BATCH; i++) await redis.send('loader', command(i));
    for (let i = 0; i < BATCH; i++) await redis.receive('loader');
  }
  await redis.close('loader');
  while ((await ask(redis, ['DEBUG', 'HTSTATS', '0'])).text!.includes('rehashing target')) await redis.sleep(100);
  return (await usedMemory()) - before;
}

function expectClose(name: string, projected: number, real: number): void {
  const error = projected / real - 1;
  console.log(`${name}: Redis ${real}, projected ${projected}, error ${(100 * error).toFixed(1)}%`);
  expect(Math.abs(error)).toBeLessThan(0.15);
}

test.each(Object.keys(SAMPLES).flatMap((size) => LAYOUTS.map((layout) => [size, layout])))(
  'the projection for 100,000 %s objects as %s is within 15 percent of used_memory',
  async (size, layout) => {
    const plan = { ...readSample(SAMPLES[size]), count: COUNT, prefix: 'user', bucket: 100, entries: 512, value: 64 };
    const real = await growth(COUNT, (id) => storing(layout, plan, id));
    expectClose(`${size} ${layout}`, project(layout, plan, TOTAL_EFFORT).bytes, real);
  },
);

const ids = SETTINGS.ids.initial;
const counters = (visitors: number) => outcome(countVisitors({ visitors, ids, intset: 512 })).curves;
const batchOfIds = (batch: number) => Array.from({ length: 50 }, (_, i) => visitorId(50 * batch + i, ids));

test.each([COUNT, 1_000_000])('a set of %i visitors is within 15 percent of used_memory', async (visitors) => {
  const real = await growth(visitors / 50, (batch) => ['SADD', 'visitors', ...batchOfIds(batch)]);
  expectClose(`set of ${visitors}`, counters(visitors).set.at(-1)[1], real);
});

test('a bitmap of 100,000 visitors is within 15% of used_memory', async () => {
  const real = await growth(COUNT, (index) => ['SETBIT', 'visitors', visitorId(index, ids), '1']);
  expectClose('bitmap', counters(COUNT).bitmap.at(-1)[1], real);
});

test('a HyperLogLog of 100,000 visitors is within 15% of used_memory, over 100 copies', async () => {
  await growth(COUNT / 50, (batch) => ['PFADD', 'visitors', ...batchOfIds(batch)]);
  const before = await usedMemory();
  for (let copy = 0; copy < 100; copy++) await ask(redis, ['COPY', 'visitors', `copy:${copy}`]);
  expectClose('hll', counters(COUNT).hll.at(-1)[1], ((await usedMemory()) - before) / 100);
});
