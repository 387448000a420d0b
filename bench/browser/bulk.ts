import type { Page } from '@playwright/test';
import { copy, run, transcript } from '../../e2e/support/index.ts';
import { button, choose, downloaded, workspaceMenu } from '../../e2e/support/workspace.ts';
import { mixedCommands } from './pastes.ts';
import { measure, MILLION, paste, rested, row, sandbox, type NewPage } from './probes.ts';

const UNDOS = 5;

/** Timed in the page, from the click until the engine is idle again. */
async function timeUndo(page: Page, what: string): Promise<void> {
  const times: number[] = [];
  for (let i = 0; i < UNDOS; i++) await run(page, 'INCR n');
  for (let i = 0; i < UNDOS; i++) {
    const ms = await button(page, 'Undo').evaluate((undo: HTMLElement) => {
      const engine = document.querySelector<HTMLElement>('[data-engine]')!;
      const start = performance.now();
      undo.click();
      return new Promise<number>((resolve) => {
        const observer = new MutationObserver(
          () => engine.dataset.engine === 'idle' && resolve(performance.now() - start),
        );
        observer.observe(engine, { attributes: true });
      });
    });
    times.push(Math.round(ms));
    await page.waitForTimeout(500);
  }
  row(`Undo, ${what}`, `${Math.min(...times)} to ${Math.max(...times)} ms`);
}

async function exported(page: Page, item: RegExp): Promise<string> {
  return downloaded(page, () => choose(page, workspaceMenu(page), item));
}

async function importFile(page: Page, path: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await choose(page, workspaceMenu(page), /^Open a file/);
  await (await chooser).setFiles(path);
  await page.getByRole('region', { name: 'No TTL' }).waitFor();
}

export async function bulk(newPage: NewPage): Promise<void> {
  let page = await sandbox(await newPage());
  await copy(page, mixedCommands(10_000));
  await paste(page);
  await timeUndo(page, 'after 10,000 commands');

  page = await sandbox(await newPage());
  await measure(page, 'Generating a million keys', () => run(page, `REPEAT ${MILLION} SET key:{i} {i}`));
  await timeUndo(page, 'a million keys');
  let dump = '';
  await measure(page, 'Saving them as a workspace', () => exported(page, /^Workspace, with/));
  await measure(page, 'Saving them as a dump', async () => (dump = await exported(page, /^Dump for/)));
  await measure(page, 'Importing that dump', () => importFile(page, dump));

  page = await sandbox(await newPage());
  await run(page, `REPEAT ${MILLION} ZADD z {rand:0-9999999} m{i}`);
  await rested(page);
  await timeUndo(page, 'a sorted set of a million');
  await measure(page, 'A reply of a million elements', () => run(page, 'ZRANGE z 0 -1'));
  await measure(page, 'Unfolding it', async () => {
    await transcript(page).getByRole('button', { name: 'Show more' }).last().click();
    await transcript(page).getByRole('button', { name: 'Fold' }).waitFor();
  });
}
