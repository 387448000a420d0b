import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packJournal, unpackJournal, withoutFirst } from '../worker/packed.ts';
import { shortenInput } from '../worker/shorten.ts';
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

test('long commands are kept whole, and off the heap', async () => {
  const journal = new Journal();
  const sizes = [1, 100_000, 600_000, 1, ...Array(30).fill(100_000)];
  const list = sizes.map((size, i) => ({ kind: 'command', client: 'A', argv: ['SET', `${i}`, 'x'.repeat(size)] }));
  list.forEach((command, index) => {
    const { input, whole } = shortenInput(command);
    journal.put(index, input, whole);
  });
  const stretches = journal.covering().journal;
  expect(await unpackJournal(stretches)).toEqual(list);
  expect(JSON.stringify(stretches.filter(Array.isArray)).length).toBeLessThan(1_100_000);
});

test('what is left of packed inputs after the first few', async () => {
  const list = Array.from({ length: 12 }, (_, ms) => ({ kind: 'skip', ms }));
  const journal = [...packJournal(list.slice(0, 10), 4), list.slice(10)];
  for (let count = 0; count <= list.length; count++)
    expect(await unpackJournal(withoutFirst(withoutFirst(journal, count), 1))).toEqual(list.slice(count + 1));
});
