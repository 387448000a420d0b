import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackJournal } from '../worker/packed.ts';
import { Journal } from './journal.ts';

test('a journal that packs its older inputs holds what a plain list would, however it is cut back', async () => {
  const edit = fc.record({ back: fc.nat(3500), added: fc.integer({ min: 1, max: 3500 }), look: fc.nat() });
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
    const journal = new Journal();
    const list = [];
    let ms = 0;
    for (const { back, added, look } of edits) {
      list.length = Math.max(0, list.length - back);
      for (let i = 0; i < added; i++) journal.put(list.push({ kind: 'skip', ms: ms++ }) - 1, list.at(-1));
      const place = look % list.length;
      const tail = journal.covering(place);
      const near = journal.covering(place, place + 1);
      expect(await unpackJournal(tail.journal)).toEqual(list.slice(tail.from));
      expect((await unpackJournal(near.journal))[place - near.from]).toEqual(list[place]);
      expect(journal.timeline).toEqual({ steps: list.length, done: list.length, inPast: false });
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});
