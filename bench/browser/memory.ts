import type { Page } from '@playwright/test';
import { copy, run } from '../../e2e/support/index.ts';
import { mixedCommands } from './pastes.ts';
import { paste, row, sandbox, type NewPage } from './probes.ts';

const QUARTERS = 4;
const HOUR_MS = 3_600_000;
const STRIDE_MS = 10_000;

async function heapMegabytes(page: Page): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize / 1e6).toFixed(1);
}

async function byQuarter(page: Page, what: string, quarter: () => Promise<void>): Promise<void> {
  const sizes = [await heapMegabytes(page)];
  for (let i = 0; i < QUARTERS; i++) {
    await quarter();
    sizes.push(await heapMegabytes(page));
  }
  row(`The page's heap at each quarter of ${what}`, `${sizes.join(', ')} MB`);
}

export async function memory(newPage: NewPage): Promise<void> {
  const busy = await sandbox(await newPage());
  await copy(busy, mixedCommands(100_000 / QUARTERS));
  await byQuarter(busy, '100,000 commands', () => paste(busy));

  // The page's timers are driven by hand, so that all 36,000 ticks of the hour run, without the waits between them.
  const idle = await newPage();
  await idle.clock.install();
  await sandbox(idle);
  await run(idle, 'REPEAT 100 SET k{i} v EX {i*40}');
  await byQuarter(idle, 'an idle hour', async () => {
    for (let ms = 0; ms < HOUR_MS / QUARTERS; ms += STRIDE_MS) await idle.clock.runFor(STRIDE_MS);
  });
}
