import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../base/sliced.ts';
import { machineWith, stateOf } from '../history/testing.ts';
import { listKeys, PAGE_ROWS } from './key-tree.ts';
import { Leaders } from './leaders.ts';

function list(machine, query = {}) {
  const full = { filter: '', sort: 'name', flat: false, opened: new Map(), limits: new Map(), ...query };
  return finish(listKeys(machine.engine.server.databases[0], full)).rows.map((row) => {
    const text =
      row.kind === 'key' ? row.summary.key : row.kind === 'folder' ? `${row.prefix} ${row.count}` : `+${row.hidden}`;
    return ' '.repeat(row.depth) + text;
  });
}

const shop = () =>
  machineWith([
    'MSET user:10 a user:2 a user:2:cart a user:2:name a lone:key a zebra a',
    'REPEAT 1 SET big {text:500}',
  ]);

test('folders come first, numbers sort as numbers, and a lone key needs no folder', () => {
  expect(list(shop())).toEqual([
    'user: 4',
    ' user:2: 2',
    '  user:2:cart',
    '  user:2:name',
    ' user:2',
    ' user:10',
    'big',
    'lone:key',
    'zebra',
  ]);
});

test('a closed folder hides its keys, and memory sorts folders among keys', () => {
  expect(list(shop(), { sort: 'memory', opened: new Map([['user:', false]]) }).slice(0, 2)).toEqual(['big', 'user: 4']);
});

test('a filter is a piece of the name, or a pattern', () => {
  expect(list(shop(), { filter: 'ne:', flat: true })).toEqual(['lone:key']);
  expect(list(shop(), { filter: 'user:?', flat: true })).toEqual(['user:2']);
});

test('a big folder shows a page and counts the rest, and listing changes nothing', () => {
  const machine = machineWith(['REPEAT 1100 SET k:{i} v PX 1']);
  const before = stateOf(machine);
  const opened = new Map([['k:', true]]);
  expect(list(machine)).toEqual(['k: 1100']);
  expect(list(machine, { opened }).slice(-2)).toEqual([` k:${PAGE_ROWS}`, ` +${1100 - PAGE_ROWS}`]);
  expect(list(machine, { opened, limits: new Map([['k:', 2000]]) })).toHaveLength(1101);
  expect(stateOf(machine)).toBe(before);
});

test('leaders are the first of the whole sorted list', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer(), { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 8 }),
      (items, limit) => {
        const leaders = new Leaders<number>(limit, (a, b) => a - b);
        for (const item of items) leaders.offer(item);
        expect(leaders.best()).toEqual(items.toSorted((a, b) => a - b).slice(0, limit));
      },
    ),
    { seed: 3 },
  );
});
