import type { Locator, Page } from '@playwright/test';

export function picturePane(page: Page): Locator {
  return page.locator('[data-pane="picture"]');
}

export function caption(page: Page): Locator {
  return picturePane(page).locator('[data-caption]');
}

export function scrubber(page: Page): Locator {
  return picturePane(page).getByRole('slider', { name: /^(Step|步骤)$/, includeHidden: true });
}

/** Pauses on the first step whose caption matches. */
export async function seekCaption(page: Page, pattern: RegExp): Promise<void> {
  await picturePane(page).locator('[data-view] .mark').first().waitFor();
  const last = Number(await scrubber(page).getAttribute('max'));
  for (let step = 0; step <= last; step++) {
    if (last > 0) await scrubber(page).fill(`${step}`);
    if (pattern.test(await caption(page).innerText())) return;
  }
  throw new Error(`No step has a caption like ${pattern}`);
}
