import type { Page } from '@playwright/test';
import { open, run, settled } from '../../e2e/support/index.ts';

/** Closes the last page, and opens one that has never seen the site. */
export type NewPage = () => Promise<Page>;

export const MILLION = 1_000_000;

export function row(what: string, figures: string): void {
  console.log(`| ${what} | ${figures} |`);
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

/** The sandbox once the editor and the picture have arrived, so that loading them is in no measurement. */
export async function sandbox(page: Page): Promise<Page> {
  await open(page);
  await run(page, 'SET warm 1', 'DEL warm');
  await page.getByRole('code').and(page.locator('.monaco-editor')).waitFor();
  await page.waitForTimeout(500);
  return page;
}

/** Pastes what was copied at the prompt, and runs it. */
export async function paste(page: Page): Promise<void> {
  await page.keyboard.press('Control+v');
  await page.keyboard.press('Enter');
  await settled(page);
}

export async function milliseconds(page: Page, action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  await settled(page);
  return performance.now() - start;
}

/** Waits out the copy for undo that follows a long command. */
export async function rested(page: Page): Promise<void> {
  await run(page, 'PING');
  await page.waitForTimeout(500);
}

/** Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly args: { readonly name?: string };
  readonly ts: number;
  /** By the clock, and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
}

/** The tasks and `performance.mark`s of the page's thread during `action`. */
export async function traced(page: Page, action: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await action();
  await page.waitForTimeout(1000);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return events.filter(({ tid }) => threads.includes(tid));
}

/** The longest task on the page's thread during `action`. Its time on the processor leaves out a busy machine's waits. */
export async function longestTask(page: Page, action: () => Promise<unknown>): Promise<string> {
  const tasks = await traced(page, action);
  const longest = (time: 'dur' | 'tdur'): number =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000);
  return `longest task ${longest('dur')} ms (${longest('tdur')} on the processor)`;
}

export async function measure(page: Page, what: string, action: () => Promise<unknown>): Promise<void> {
  let ms = 0;
  const tasks = await longestTask(page, async () => (ms = await milliseconds(page, action)));
  row(what, `${(ms / 1000).toFixed(1)} s, ${tasks}`);
}
