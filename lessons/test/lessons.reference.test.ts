import { afterAll, expect, test } from 'vitest';
import { Reference } from '../../engine/test/support/reference.ts';
import { loadLesson } from '../catalogue.ts';
import { BareBackend } from '../kit/bare-backend.ts';
import { eavesdrop } from './eavesdrop.ts';
import { replay, replayWithoutClock } from './real-server.ts';
import { askFresh, CHOSEN, distinct, follow, freshQuotes, LANGUAGES, onKeyspace, sourceOf, stepsIn } from './text.ts';

const reference = await Reference.start();
afterAll(() => reference.stop());

for (const listing of CHOSEN) {
  const lesson = await loadLesson(listing);
  lesson.steps.forEach((step, index) => {
    test(`${listing.id}, ${step.id}: real Redis gives the same replies and bears out the text`, async () => {
      const versions = LANGUAGES.map((language) => onKeyspace(stepsIn(sourceOf(listing, language)).get(step.id)!));
      for (const cues of distinct(versions)) {
        const backend = new BareBackend();
        const { engine } = backend.machine;
        const { server } = engine;
        const { log, quote } = eavesdrop(engine, () => engine.server === server);
        await follow(await backend.begin(lesson, index), cues, (quoted, answer) => quote(answer?.reply, quoted));
        expect(await replay(log, reference, lesson.varies)).toEqual([]);
      }
    });
  });
}

test.each(distinct(CHOSEN.flatMap(freshQuotes)))('$fresh gives $value on an empty real server', async (quoted) => {
  const backend = new BareBackend();
  const { log, quote } = eavesdrop(backend.machine.engine, () => true);
  quote((await askFresh(backend, quoted)).reply, quoted);
  expect(await replayWithoutClock(log, reference)).toEqual([]);
});
