import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { sum } from 'd3-array';
import { open, run, transcript } from '../../e2e/support/index.ts';
import { MILLION, percentile, rested, row, sandbox, traced, type NewPage, type TraceEvent } from './probes.ts';

const SAMPLES = 120;
const PAUSE_MS = 100;
const FRAME_MS = 17;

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
  const bytes = sum(bodies, (body) => gzipSync(body).length);
  row('Download before the first reply', `${Math.round(bytes / 1000)} kB gzip in ${needed.length} files`);
}

/** Marks each Enter at the key's own timestamp, the arrival of its reply in the document, and the frame that draws that. */
async function markReplies(page: Page): Promise<void> {
  await transcript(page).evaluate((log) => {
    addEventListener('keydown', ({ timeStamp }) => performance.mark('enter', { startTime: timeStamp }), true);
    let latest: Element | null = null;
    new MutationObserver(() => {
      const reply = log.querySelector('[data-index]:last-child [data-reply]');
      if (reply === latest) return;
      latest = reply;
      performance.mark('reply');
      requestAnimationFrame(() => performance.mark('frame'));
    }).observe(log, { childList: true, subtree: true });
  });
}

/** Milliseconds from an Enter. */
interface Timing {
  readonly written: number;
  /** To the end of the task that paints the reply. */
  readonly drawn: number;
  /** How long the page, with the reply in it, had nothing to do but wait for the display's next frame. */
  readonly waited: number;
  /** The time of the page's thread on the processor. */
  readonly worked: number;
}

function timingsIn(events: readonly TraceEvent[]): Timing[] {
  const named = (name: string): TraceEvent[] => events.filter((event) => event.name === name);
  const tasks = events.filter(({ name }) => name.endsWith('::RunTask'));
  const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;
  return named('enter').map(({ ts: pressed }) => {
    const written = named('reply').find(({ ts }) => ts > pressed)!.ts;
    const framed = named('frame').find(({ ts }) => ts > written)!.ts;
    const between = tasks.filter((task) => endOf(task) > pressed && task.ts <= framed);
    const drawn = endOf(between.at(-1)!);
    const busy = sum(between, (task) => Math.max(0, endOf(task) - Math.max(task.ts, written)));
    return {
      written: (written - pressed) / 1000,
      drawn: (drawn - pressed) / 1000,
      waited: (drawn - written - busy) / 1000,
      worked: sum(between, ({ tdur }) => tdur) / 1000,
    };
  });
}

/** The lines come so fast that the last one's picture is still moving. */
async function enterLines(page: Page): Promise<void> {
  const lines = ['SET s# v', 'HSET h f# v', 'ZADD z # m#', 'RPUSH l #', 'GET s#', 'INCR n'];
  for (let i = 0; i < SAMPLES; i++) {
    await page.keyboard.insertText(lines[i % lines.length].replaceAll('#', `${Math.floor(i / lines.length)}`));
    // Keys fall evenly over a frame, as a person's do.
    await setTimeout(PAUSE_MS + (i % FRAME_MS));
    await page.keyboard.press('Enter');
    // Asking the page anything sooner would be work between Enter and the frame.
    await setTimeout(PAUSE_MS);
  }
}

async function timeReplies(page: Page, what: string): Promise<void> {
  const timings = timingsIn(await traced(page, () => enterLines(page)));
  const figures = (timeOf: (timing: Timing) => number): string => {
    const times = timings.map(timeOf);
    return `${percentile(times, 0.95).toFixed(1)} ms (median ${percentile(times, 0.5).toFixed(1)})`;
  };
  const parts = [
    `in the page ${figures(({ written }) => written)}`,
    `drawn ${figures(({ drawn }) => drawn)}`,
    `less the wait for a frame ${figures(({ drawn, waited }) => drawn - waited)}`,
    `on the processor ${figures(({ worked }) => worked)}`,
  ];
  row(`Enter to reply, ${what}, 95th percentile`, parts.join('; '));
}

export async function replies(newPage: NewPage): Promise<void> {
  const page = await sandbox(await newPage());
  await markReplies(page);
  await timeReplies(page, 'few keys');
  await run(page, 'FLUSHALL', `DEBUG POPULATE ${MILLION}`);
  await rested(page);
  await timeReplies(page, 'a million keys');
}
