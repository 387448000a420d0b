import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { copy } from '../../e2e/support/index.ts';
import { button } from '../../e2e/support/workspace.ts';
import { measure, paste, sandbox, type NewPage } from './probes.ts';

export function mixedCommands(count: number): string {
  const kinds = ['SET s# v', 'HSET h f# v', 'ZADD z # m#', 'RPUSH l #', 'GET s#'];
  return Array.from({ length: count }, (_, i) => kinds[i % kinds.length].replaceAll('#', `${i % 997}`)).join('\n');
}

/** The last three are near the limit of 10 MB. */
const SCRIPTS: Record<string, () => string> = {
  '200 commands': () => mixedCommands(200),
  '2,000 commands': () => mixedCommands(2000),
  '10,000 commands': () => mixedCommands(10_000),
  '20,000 lines that are refused': () => 'SET k “v”\n'.repeat(20_000),
  '800,000 commands, 10 MB': () => mixedCommands(800_000),
  '1,000 values of 10 kB': () => `RPUSH l ${'x'.repeat(10_000)}\n`.repeat(1000),
  'one value of 10 MB': () => `SET k ${'x'.repeat(10_000_000)}`,
};

/** The first is as long as the script pane shows unfolded. A name's ending sets the pane's language. */
const FILES: readonly (readonly [what: string, name: string, script: () => string])[] = [
  ['1,000 commands', 'a.redis', () => mixedCommands(1000)],
  ['10,000 commands', 'a.redis', () => mixedCommands(10_000)],
  ['800,000 commands, 10 MB', 'a.redis', () => mixedCommands(800_000)],
  ['one value of 10 MB', 'a.redis', () => `SET k ${'值'.repeat(3_400_000)}`],
  ['10 MB of Lua', 'a.lua', () => `${'-- "a comment"\r\n'.repeat(640_000)}return 1`],
];

async function scriptPane(newPage: NewPage): Promise<Page> {
  const page = await sandbox(await newPage());
  await button(page, 'Script').click();
  await page.locator('.monaco-editor .active-line-number').waitFor();
  await page.waitForTimeout(500);
  return page;
}

async function inScriptPane(newPage: NewPage, folder: string): Promise<void> {
  for (const [what, name, script] of FILES) {
    let page = await scriptPane(newPage);
    if (name.endsWith('.lua')) await page.getByLabel('Language', { exact: true }).selectOption('lua');
    await page.getByRole('textbox', { name: 'Script editor' }).focus();
    await copy(page, script());
    await measure(page, `Script pane: a paste of ${what}`, async () => {
      await page.keyboard.press('Control+v');
      await page.keyboard.press('Control+Shift+Enter');
    });

    page = await scriptPane(newPage);
    writeFileSync(join(folder, name), script());
    await measure(page, `Script pane: a file of ${what}`, async () => {
      await page.locator('[data-console] input[type="file"]').setInputFiles(join(folder, name));
      await page.locator('[data-console] button:enabled', { hasText: 'Run all' }).click();
    });
  }
}

export async function pastes(newPage: NewPage): Promise<void> {
  for (const [what, script] of Object.entries(SCRIPTS)) {
    const page = await sandbox(await newPage());
    await copy(page, script());
    await measure(page, `A paste of ${what}`, () => paste(page));
  }
  const folder = mkdtempSync(join(tmpdir(), 'keyscope-'));
  await inScriptPane(newPage, folder).finally(() => rmSync(folder, { recursive: true }));
}
