import { readdirSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Lesson } from '../lessons/kit/lesson.ts';
import { TRACKS } from '../lessons/kit/tracks.ts';
import { expect, expectAccessible, open, PHONE, run, test, transcript } from './support/index.ts';

const FOLDERS = TRACKS.flatMap(({ id: track }) =>
  readdirSync('lessons').includes(track)
    ? readdirSync(`lessons/${track}`, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => ({ track, id: name }))
    : [],
);
const CHOSEN = FOLDERS.filter(({ id }) => process.env.LESSON?.split(',').includes(id) ?? true);

const WORDS = {
  en: { next: 'Next', hint: /^Hint/, solution: 'Solution', runIt: 'Reset and run it' },
  zh: { next: '下一步', hint: /^提示/, solution: '参考答案', runIt: '重置并执行' },
};

test.use({ reducedMotion: 'reduce' });

const idle = (pane: Locator) => expect(pane).toHaveAttribute('data-idle', 'true', { timeout: 30_000 });

/** Clicks through a step's text from top to bottom, as it unfolds. */
async function read(pane: Locator, answer = 0): Promise<void> {
  const cues = pane.locator('[data-script], [data-predict]');
  await idle(pane);
  for (let i = 0; i < (await cues.count()); i++) {
    const buttons = cues.nth(i).getByRole('button');
    await ((await cues.nth(i).getAttribute('data-predict')) ? buttons.nth(answer) : buttons.last()).dispatchEvent(
      'click',
    );
    await idle(pane);
  }
}

async function take(page: Page, { track, id }: (typeof FOLDERS)[number], words: (typeof WORDS)['en']): Promise<void> {
  const { lesson }: { lesson: Lesson } = await import(`../lessons/${track}/${id}/lesson.ts`);
  await open(page, `/lessons/${id}`);
  for (const step of lesson.steps) {
    const pane = page.locator(`[data-lesson="${id}"][data-step="${step.id}"]`);
    const next = pane.getByRole('button', { name: words.next, exact: true });
    await read(pane, step.predict?.answer);
    if (!(await next.isVisible())) {
      for (const _ of step.hints ?? []) await pane.getByRole('button', { name: words.hint }).dispatchEvent('click');
      await pane.getByRole('button', { name: words.solution }).dispatchEvent('click');
      await page.getByRole('button', { name: words.runIt }).dispatchEvent('click');
    }
    await expect(next, `${id}, ${step.id}`).toBeVisible({ timeout: 30_000 });
    await expect(pane.getByRole('article'), `${id}, ${step.id}`).not.toContainText(/\*\*|undefined|NaN/);
    await next.dispatchEvent('click');
  }
  await expect(page.locator('[data-step="recap"] [data-kind="cost"]')).toBeVisible();
}

test('every lesson can be taken to its end', async ({ page }) => {
  test.setTimeout(CHOSEN.length * 40_000);
  for (const folder of CHOSEN) await test.step(folder.id, () => take(page, folder, WORDS.en));
  await page.goto('./#/lessons');
  await expect(page.getByText(`${CHOSEN.length} of ${FOLDERS.length} finished`)).toBeVisible();
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('a lesson can be taken to its end', async ({ page }) => {
    test.setTimeout(300_000);
    for (const folder of process.env.LESSON ? CHOSEN : [{ track: 'inside', id: 'hash-upgrade' }])
      await take(page, folder, WORDS.zh);
  });
});

test('the checklist says what it found, ticks itself for any route, and survives a reload', async ({ page }) => {
  await open(page, '/lessons/hash-upgrade');
  const goals = page.getByRole('list', { name: 'Goals' });
  await run(page, 'SET pet Miso');
  await expect(goals).toContainText('pet is a string');
  await page.getByRole('button', { name: 'Reset this step' }).click();
  await expect(transcript(page)).not.toContainText('Miso');
  await run(page, 'HMSET pet a 1 b 2 c 3');
  await expect(goals.getByRole('img', { name: 'Met' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(page.locator('[data-step="long-value"]')).toBeVisible();
  await run(page, 'SET mine kept');
  await page.waitForTimeout(1000);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Step 1, done' })).toBeVisible();
  await run(page, 'STRLEN mine');
  await expect(transcript(page)).toContainText('(integer) 4');
  await open(page, '/');
  await run(page, 'DBSIZE');
  await expect(transcript(page)).toContainText('(integer) 0');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('text out of sight is pointed to, and a word that names a part turns to the picture', async ({ page }) => {
    await open(page, '/lessons/first-keys');
    await read(page.locator('[data-step="set"]'));
    const more = page.getByRole('button', { name: 'More', exact: true });
    await expect(more).toBeVisible();
    await expectAccessible(page);
    await more.click();
    await expect(more).toBeHidden();
    await page.getByRole('button', { name: 'header', exact: true }).tap();
    await expect(page.getByRole('tab', { name: 'Picture' })).toHaveAttribute('aria-selected', 'true');
  });
});

test('the map links every lesson and can be searched', async ({ page }) => {
  await page.goto('./#/lessons');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(FOLDERS.length);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('hash-max-listpack-entries');
  await expect(page.getByRole('link', { name: /The day a hash grew up/ }).last()).toHaveAttribute(
    'href',
    '#/lessons/hash-upgrade',
  );
  await page.getByRole('searchbox').fill('no such thing at all');
  await expect(page.getByText('No lesson matches that.')).toBeVisible();
});
