import type { Locator, Page } from '@playwright/test';
import { expect, run, settled, transcript } from './index.ts';

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function keyRow(page: Page, text: string | RegExp): Locator {
  return page.getByRole('treeitem').filter({ hasText: text });
}

export function workspaceMenu(page: Page): Locator {
  return page.getByTitle('Workspaces', { exact: true });
}

export async function choose(page: Page, trigger: Locator, item: string | RegExp): Promise<void> {
  await trigger.click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

export async function expectReply(page: Page, line: string, reply: string | RegExp): Promise<void> {
  await run(page, line);
  await expect(transcript(page).locator('[data-reply]').last()).toContainText(reply);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await settled(page);
}

/** Ends the engine's worker from within, and waits for the next. */
export async function crashEngine(page: Page): Promise<void> {
  const worker = page.workers().findLast((one) => one.url().includes('engine'))!;
  await worker.evaluate(() => void setTimeout(close));
  await expect(page.getByText('The engine crashed').first()).toBeVisible();
  await settled(page);
}

/** Gives the path of the file that `action` downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download.path();
}

export async function dropFile(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** The records of one of the database's stores, after merging `change` into each. */
export function stored(page: Page, store: string, change?: object): Promise<Record<string, unknown>[]> {
  return page.evaluate(
    async ([name, fields]) => {
      const answer = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const records = (await answer(indexedDB.open('keyscope'))).transaction(name, 'readwrite').objectStore(name);
      const keys = await answer(records.getAllKeys());
      for (const key of fields ? keys : []) records.put({ ...(await answer(records.get(key))), ...fields }, key);
      return answer(records.getAll());
    },
    [store, change] as const,
  );
}
