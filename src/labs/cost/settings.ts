import { oneOf, roundStops, whole, words, type Values } from '../frame/settings.ts';
import { DATASETS, type DatasetName, type Side } from './datasets.ts';

const NAMES = Object.keys(DATASETS) as DatasetName[];

export const PAIRS = {
  list: { dataA: 'list', a: 'LINDEX k {mid}', dataB: 'list', b: 'LPOP k' },
  hget: { dataA: 'packedHash', a: 'HGET k e{n}', dataB: 'tableHash', b: 'HGET k e{n}' },
  keys: { dataA: 'keys', a: 'KEYS *', dataB: 'keys', b: 'SCAN 0 COUNT 10' },
  rank: { dataA: 'list', a: 'LPOS k e{mid}', dataB: 'zset', b: 'ZRANK k e{mid}' },
  del: { dataA: 'set', a: 'DEL k', dataB: 'set', b: 'UNLINK k' },
} as const;

export const SETTINGS = {
  dataA: oneOf(NAMES, PAIRS.list.dataA),
  a: words(PAIRS.list.a, 300),
  dataB: oneOf(NAMES, PAIRS.list.dataB),
  b: words(PAIRS.list.b, 300),
  size: whole(100_000, roundStops(100, 1_000_000)),
};

export type Contest = Values<typeof SETTINGS>;

export function sidesOf({ dataA, a, dataB, b }: Contest): Side[] {
  return [
    { data: dataA, command: a },
    { data: dataB, command: b },
  ];
}
