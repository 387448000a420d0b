import type { Page } from '@playwright/test';
import { run } from '../../e2e/support/index.ts';
import { picturePane } from '../../e2e/support/picture.ts';
import { longestTask, MILLION, rested, row, sandbox, type NewPage } from './probes.ts';

const WATCH_MS = 3000;
/** The expiry cycle is set off by the clock, not by a command. */
const SKIP = '+1m';
const FILL = `REPEAT ${MILLION}`;

/** Each view, what puts a million elements behind it, and a command to watch. The listpack has 20,000: a list's stops at 64 KB. */
const SCENES: readonly (readonly [view: string, fill: readonly string[], watched: string])[] = [
  ['raw', [`SETRANGE k ${MILLION} x`], 'APPEND k tail'],
  ['bitmap', [`${FILL} SETBIT k {rand:0-8000000} 1`], 'BITCOUNT k'],
  ['hll', [`${FILL} PFADD k {i}`], 'PFADD k a b c d'],
  ['listpack', ['CONFIG SET list-max-listpack-size -5', 'REPEAT 20000 RPUSH k {i%100}'], 'LINSERT k BEFORE 50 x'],
  ['intset', [`CONFIG SET set-max-intset-entries ${2 * MILLION}`, `${FILL} SADD k {i*2}`], 'SADD k 777777'],
  ['quicklist', [`${FILL} RPUSH k item:{i}`], 'LINDEX k 400000'],
  ['hashtable', [`${FILL} HSET k field:{i} {i}`], 'HSET k a 1 b 2 c 3'],
  ['skiplist', [`${FILL} ZADD k {rand:0-9999999} m{i}`], 'ZADD k 4242424 new'],
  [
    'geo',
    [`${FILL} GEOADD k {rand:100-119}.{rand:0-9999} {rand:22-39}.{rand:0-9999} p{i}`],
    'GEOSEARCH k FROMLONLAT 116.4 39.9 BYRADIUS 8 km',
  ],
  ['stream', [`${FILL} XADD k {i}-0 n {i}`], 'XRANGE k 500000 + COUNT 20'],
  ['expiry', [`${FILL} SET k{i} v EX {rand:3600-90000}`], SKIP],
  [
    'eviction',
    [`DEBUG POPULATE ${MILLION}`, 'CONFIG SET maxmemory-policy allkeys-lru maxmemory 40mb'],
    'REPEAT 20 SET new{i} {text:400}',
  ],
];

async function taskSeconds(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
}

function countFrames(page: Page): Promise<number> {
  return page.evaluate(async (ms) => {
    let frames = 0;
    for (const end = performance.now() + ms; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    return frames;
  }, WATCH_MS);
}

async function watch(newPage: NewPage, [view, fill, watched]: (typeof SCENES)[number]): Promise<void> {
  const page = await sandbox(await newPage());
  let seconds = 0;
  const tasks = await longestTask(page, async () => {
    const start = performance.now();
    await run(page, ...fill);
    seconds = (performance.now() - start) / 1000;
  });
  await rested(page);
  const busy = await taskSeconds(page);
  if (watched === SKIP) {
    await page.locator('[data-pane="side"]').getByText('Expiry', { exact: true }).click();
    await page.getByText(SKIP, { exact: true }).click();
  } else await run(page, watched);
  await picturePane(page).locator(`[data-view="${view}"] .mark`).first().waitFor();
  const before = await busy();
  const frames = await countFrames(page);
  const perFrame = (((await busy()) - before) * 1000) / frames;
  const animation = `${Math.round((frames * 1000) / WATCH_MS)} frames a second, ${perFrame.toFixed(1)} ms a frame`;
  row(`View: ${view}`, `${animation}; filled in ${seconds.toFixed(1)} s, ${tasks}`);
}

export const VIEWS = Object.fromEntries(
  SCENES.map((scene) => [`view:${scene[0]}`, (newPage: NewPage) => watch(newPage, scene)]),
);
