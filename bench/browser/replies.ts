import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { open, run, settled, transcript } from '../../e2e/support/index.ts';
import { MILLION, percentile, rested, row, sandbox, type NewPage } from './probes.ts';

const SAMPLES = 120;
const PAUSE_MS = 120;

/** Everything asked for before the first Enter, and the engine's own files whenever they come. */
export async function download(newPage: NewPage): Promise<void> {
  const page = await newPage();
  const urls = new Set<string>();
  page.context().on('request', (request) => urls.add(request.url().split('#')[0]));
  await open(page);
  await page.keyboard.insertText('HSET pet name Miso');
  await page.waitForTimeout(300);
  const needed = [...urls].filter((url) => url.startsWith('http'));
  await page.keyboard.press('Enter');
  await transcript(page).locator('[data-reply]').waitFor();
  const bodies = await Promise.all(needed.map(async (url) => (await fetch(url)).arrayBuffer()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  row('Download before the first reply', `${Math.round(bytes / 1000)} kB gzip in ${needed.length} files`);
}

/** From the key's own timestamp until the reply is in the document, and until the frame that shows it is drawn. */
async function timeReply(page: Page, line: string): Promise<number[]> {
  await page.keyboard.insertText(line);
  await page.waitForTimeout(PAUSE_MS);
  const timing = await transcript(page).evaluateHandle((log) => {
    const before = new Set(log.querySelectorAll('[data-reply]'));
    let pressed = 0;
    addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, once: true });
    const times = new Promise<number[]>((resolve) => {
      new MutationObserver((_, observer) => {
        if ([...log.querySelectorAll('[data-reply]')].every((reply) => before.has(reply))) return;
        observer.disconnect();
        const written = performance.now() - pressed;
        requestAnimationFrame(() => setTimeout(() => resolve([written, performance.now() - pressed])));
      }).observe(log, { childList: true, subtree: true });
    });
    return { times };
  });
  await page.keyboard.press('Enter');
  const times = await timing.evaluate((held) => held.times);
  await settled(page);
  return times;
}

async function timeReplies(page: Page, what: string): Promise<void> {
  const samples: number[][] = [];
  for (let i = 0; samples.length < SAMPLES; i++) {
    for (const line of [`SET s${i} v`, `HSET h f${i} v`, `ZADD z ${i} m${i}`, `RPUSH l ${i}`, `GET s${i}`, 'INCR n'])
      samples.push(await timeReply(page, line));
  }
  const figures = (column: number): string => {
    const times = samples.map((sample) => sample[column]);
    return `${percentile(times, 0.95).toFixed(1)} ms (median ${percentile(times, 0.5).toFixed(1)})`;
  };
  row(`Enter to reply, ${what}, 95th percentile`, `${figures(0)}; drawn by ${figures(1)}`);
}

export async function replies(newPage: NewPage): Promise<void> {
  const page = await sandbox(await newPage());
  await timeReplies(page, 'few keys');
  await run(page, 'FLUSHALL', `DEBUG POPULATE ${MILLION}`);
  await rested(page);
  await timeReplies(page, 'a million keys');
}
