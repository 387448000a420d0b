import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test also fails on an uncaught error in the page, or a request to another origin. */
export const test = base.extend({
  page: async ({ page, baseURL }, provide) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && new URL(url).origin !== new URL(baseURL!).origin) faults.push(`Requested ${url}`);
    });
    await provide(page);
    expect(faults).toEqual([]);
  },
});

/** Waits until the engine has started and has nothing running. */
export async function settled(page: Page): Promise<void> {
  await page.locator('[data-engine="idle"]').waitFor();
}

/** Opens a route that has a workbench. */
export async function open(page: Page, route = '/'): Promise<void> {
  await page.goto(`./#${route}`);
  await settled(page);
}

export function transcript(page: Page): Locator {
  return page.getByRole('log').first();
}

/** Enters lines at the first client's prompt, one at a time. */
export async function run(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await page
      .locator('[data-pane="console"]')
      .getByRole('textbox')
      .or(page.locator('[data-pane="console"]').getByRole('combobox'))
      .first()
      .focus();
    await page.keyboard.insertText(line);
    await page.keyboard.press('Enter');
    await settled(page);
  }
}

export async function copy(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
