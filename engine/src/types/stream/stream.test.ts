import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { narrow, UINT64_MAX } from '../../base/int64.ts';
import { compareIds, formatId, idFromKey, idToKey, MAX_ID, MIN_ID, parseId } from '../../base/stream-id.ts';
import { StreamNode } from './node.ts';
import { StreamValue } from './stream.ts';
import { trim } from './trim.ts';

const part = fc
  .oneof(fc.bigInt(0n, 20n), fc.bigInt(2n ** 53n - 2n, 2n ** 53n + 2n), fc.bigInt(0n, UINT64_MAX))
  .map(narrow);
const id = fc.record({ ms: part, seq: part }, { noNullPrototype: true });
const word = fc.constantFrom('f', 'g', '', '12', 'v'.repeat(70)).map(asBytes);
const items = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 2 }).map((pairs) => pairs.flat());
const entries = fc
  .uniqueArray(fc.record({ id, items }, { noNullPrototype: true }), {
    selector: (entry) => formatId(entry.id),
    minLength: 1,
    maxLength: 200,
    size: 'max',
  })
  .map((all) => all.sort((a, b) => compareIds(a.id, b.id)));

test('an id survives text and key, and keys sort as ids do', () => {
  fc.assert(
    fc.property(id, id, (a, b) => {
      expect([parseId(formatId(a)), idFromKey(idToKey(a))]).toEqual([a, a]);
      expect(idToKey(a) < idToKey(b)).toBe(compareIds(a, b) < 0);
    }),
    { seed: 1 },
  );
});

test('a log answers as an array does, after deletions and a trim', () => {
  const choices = fc.record({
    perNode: fc.constantFrom(0, 1, 7),
    doomed: fc.array(fc.nat()),
    keep: fc.nat(200),
    start: id,
    end: id,
  });
  fc.assert(
    fc.property(entries, choices, (all, { perNode, doomed, keep, start, end }) => {
      const env = new Env();
      Object.assign(env.config, { 'stream-node-max-entries': perNode, 'stream-node-max-bytes': 0 });
      const stream = new StreamValue(env);
      const { log } = stream;
      for (const entry of all) log.append(entry);
      const copy = stream.clone();
      const gone = new Set(doomed.map((index) => all[index % all.length]));
      for (const entry of gone) expect(log.delete(entry.id)).toBe(true);
      trim(stream, { keep, approximate: false, limit: Infinity, references: 'KEEPREF' });

      const left = all.filter((entry) => !gone.has(entry));
      const model = left.slice(Math.max(0, left.length - keep));
      const inRange = model.filter((entry) => compareIds(entry.id, start) >= 0 && compareIds(entry.id, end) <= 0);
      expect(log.range(start, end)).toEqual(inRange);
      expect(log.range(start, end, 3, 'backwards')).toEqual(inRange.toReversed().slice(0, 3));
      expect([log.length, log.firstId]).toEqual([model.length, model[0]?.id ?? MIN_ID]);
      for (const node of log.nodes.values())
        expect(StreamNode.parse(node.master, node.pack)?.payload).toBe(node.payload);
      expect(copy.log.range(MIN_ID, MAX_ID)).toEqual(all);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test("a group's three views of what is pending agree, in a copy too", () => {
  const move = fc.record({ seq: fc.nat(9), to: fc.constantFrom('ann', 'bob', 'nobody', 'done'), at: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
      const stream = new StreamValue(new Env());
      const original = stream.addGroup(asBytes('g'), MIN_ID, 0);
      for (const name of ['ann', 'bob']) original.addConsumer(asBytes(name), 0);
      let model: typeof moves = [];
      for (const { seq, to, at } of moves) {
        model = model.filter((earlier) => earlier.seq !== seq);
        if (to === 'done') stream.group(original.name)!.settle({ ms: 1, seq }, 'acknowledged');
        else {
          original.assign({ ms: 1, seq }, original.consumers.get(to), at, 1);
          model.push({ seq, to, at: to === 'nobody' ? -1 : at });
        }
      }
      const copy = stream.clone();
      const { group } = copy.group(original.name)!;
      const seqs = (pending: Iterable<{ id: { seq: unknown } }>) => Array.from(pending, (entry) => entry.id.seq);
      const expected = (kept: typeof moves, by: 'seq' | 'at') =>
        kept.toSorted((a, b) => a[by] - b[by]).map(({ seq }) => seq);
      expect(copy.memoryUsage()).toBe(stream.memoryUsage());
      stream.removeGroup(original);
      expect(seqs(group.pending.values())).toEqual(expected(model, 'seq'));
      expect(seqs(group.byIdleTime.entries())).toEqual(expected(model, 'at'));
      expect(seqs(group.consumers.get('ann')!.pending.values())).toEqual(
        expected(
          model.filter(({ to }) => to === 'ann'),
          'seq',
        ),
      );
    }),
    { seed: 3 },
  );
});
