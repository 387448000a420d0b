import { describe, expect, test } from 'vitest';
import { loadLesson } from '../catalogue.ts';
import { BareBackend } from '../kit/bare-backend.ts';
import { bearsOut, valuesOf } from './quote.ts';
import { askFresh, CHOSEN, follow, freshQuotes, LANGUAGES, onKeyspace, sourceOf, stepsIn } from './text.ts';

/** Errors that no lesson means to show, unless it quotes them. */
const SLIP = /unknown (sub)?command|wrong number of arguments|syntax error|Keyscope could not/;

for (const listing of CHOSEN) {
  const lesson = await loadLesson(listing);
  const { steps } = lesson;
  const challenge = steps.at(-1)!;
  const texts = LANGUAGES.map((language) => ({
    language,
    source: sourceOf(listing, language),
    cues: stepsIn(sourceOf(listing, language)),
  }));

  const after = async (index: number, script?: string) => {
    const attempt = await new BareBackend().begin(lesson, index);
    if (attempt.step.predict) await attempt.predict(0);
    await attempt.play(script ?? '');
    return (await attempt.check()).flatMap((found) => found ?? []);
  };

  describe(listing.id, () => {
    test('has the shape of a lesson', () => {
      expect(steps.length).toBeGreaterThanOrEqual(4);
      expect(steps.length).toBeLessThanOrEqual(8);
      expect(steps.some(({ predict }) => predict)).toBe(true);
      expect(steps.filter(({ predict, goals }) => !predict && !goals?.length)).toEqual([]);
      expect(challenge.hints?.length).toBeGreaterThan(0);
      for (const { cues, source } of texts) {
        expect([...cues.keys()]).toEqual([...steps.map(({ id }) => id), 'recap']);
        expect(
          steps.filter(({ id, predict }) => Boolean(predict) !== cues.get(id)!.some(({ kind }) => kind === 'predict')),
        ).toEqual([]);
        const [task] = source.split(`<Step id="${challenge.id}">`)[1].split(/<Done>|<\/Step>/);
        expect(task, 'the challenge shows no commands').not.toMatch(/```redis\n(!.*\n)*[^!`]/);
        expect(onKeyspace(cues.get('recap')!), 'the recap has no keyspace to quote or run on').toEqual([]);
        expect(source).toMatch(/<Use>[^]+<Avoid>[^]+<Cost>/);
        expect(
          Array.from(source.matchAll(/<App name="([^"]+)"/g), ([, name]) => name).filter(
            (name) => !lesson.apps?.[name],
          ),
        ).toEqual([]);
      }
    });

    steps.forEach((step, index) => {
      test(`${step.id}: no goal is met at the start, and the solution meets all`, async () => {
        const attempt = await new BareBackend().begin(lesson, index);
        const found = await attempt.check();
        expect(step.goals?.filter((_, i) => !found[i]).map(({ text }) => text.en) ?? []).toEqual([]);
        expect(await after(index, step.solution)).toEqual([]);
      });

      test.each(texts)(`${step.id}: the text in $language runs, and what it quotes is so`, async ({ cues }) => {
        const attempt = await new BareBackend().begin(lesson, index);
        const quoted = new Set<string | undefined>();
        await follow(attempt, onKeyspace(cues.get(step.id)!), (quote, answer) => {
          quoted.add(answer?.error);
          expect(bearsOut(valuesOf(answer), quote), `"${quote.value}" is not in ${answer?.brief}`).toBe(true);
        });
        const errors = attempt.probe.heard().flatMap(({ error }) => error ?? []);
        expect(errors.filter((error) => SLIP.test(error) && !quoted.has(error))).toEqual([]);
        for (const app of Object.values(lesson.apps ?? {}))
          expect(JSON.stringify(await app(attempt.probe))).not.toMatch(/NaN|undefined/);
      });
    });

    test.each(freshQuotes(listing))('$fresh gives $value on an empty server', async (quote) => {
      const answer = await askFresh(new BareBackend(), quote);
      expect(bearsOut(valuesOf(answer), quote), `it gives ${answer.brief}`).toBe(true);
    });

    test.each(steps.filter(({ shortcut }) => shortcut))('$id: typing in the result fails one goal', async (step) => {
      expect(await after(steps.indexOf(step), step.shortcut)).toHaveLength(1);
    });

    test('another route passes the challenge', async () => {
      expect(challenge.otherRoute).not.toBe(challenge.solution);
      expect(await after(steps.length - 1, challenge.otherRoute)).toEqual([]);
    });

    test('a plausible mistake fails the challenge, with a message about that mistake', async () => {
      const found = await after(steps.length - 1, challenge.mistake);
      expect(found).not.toEqual([]);
      expect(found).not.toEqual(await after(steps.length - 1));
    });
  });
}
