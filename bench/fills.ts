export type Argv = string[];
type Namer = (id: number) => string;

/** The commands that put these elements in key `k` or, for strings, in the keyspace. */
export const FILLS = {
  string: (ids: number[], e: Namer): Argv[] => [['MSET', ...ids.flatMap((i) => [e(i), `${i}`])]],
  bitmap: (ids: number[]): Argv[] => ids.map((i) => ['SETBIT', 'k', `${i}`, '1']),
  hash: (ids: number[], e: Namer): Argv[] => [['HMSET', 'k', ...ids.flatMap((i) => [e(i), `${i}`])]],
  list: (ids: number[], e: Namer): Argv[] => [['RPUSH', 'k', ...ids.map((i) => e(i))]],
  set: (ids: number[], e: Namer): Argv[] => ['k', 'j'].map((key) => ['SADD', key, ...ids.map((i) => e(i))]),
  zset: (ids: number[], e: Namer): Argv[] => [['ZADD', 'k', ...ids.flatMap((i) => [`${i}`, e(i)])]],
  lex: (ids: number[], e: Namer): Argv[] => [['ZADD', 'k', ...ids.flatMap((i) => ['0', e(i)])]],
  hll: (ids: number[], e: Namer): Argv[] => [['PFADD', 'k', ...ids.map((i) => e(i))]],
  geo: (ids: number[], e: Namer): Argv[] => [
    ['GEOADD', 'k', ...ids.flatMap((i) => [`${100 + (i % 1000) / 50}`, `${20 + i / 50_000}`, e(i)])],
  ],
  stream: (ids: number[], e: Namer): Argv[] => ids.map((i) => ['XADD', 'k', `${i + 1}`, 'f', e(i)]),
};

export type Family = keyof typeof FILLS;

const FILL_BATCH = 1000;

export function* fill(family: Family, size: number, digits = 1): Generator<Argv[]> {
  const name: Namer = (id) => `e${`${id}`.padStart(digits, '0')}`;
  for (let from = 0; from < size; from += FILL_BATCH) {
    yield FILLS[family](
      Array.from({ length: Math.min(FILL_BATCH, size - from) }, (_, i) => from + i),
      name,
    );
  }
}
