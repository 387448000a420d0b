export interface Dataset {
  readonly config?: (size: number) => string;
  /** Adds element `{i}`, as REPEAT reads it. */
  readonly add: string;
  /** A lookup, repeated to finish any rehash, whose steps would otherwise be charged to the command. */
  readonly lookUp?: string;
  /** For an encoding that takes quadratic time to build. */
  readonly largest?: number;
}

export const DATASETS = {
  list: { add: 'RPUSH k e{i}' },
  packedHash: { config: (size) => `hash-max-listpack-entries ${size}`, add: 'HSET k e{i} {i}', largest: 5000 },
  tableHash: { config: () => 'hash-max-listpack-entries 0', add: 'HSET k e{i} {i}', lookUp: 'HEXISTS k e1' },
  hash: { add: 'HSET k e{i} {i}', lookUp: 'HEXISTS k e1' },
  set: { add: 'SADD k e{i}', lookUp: 'SISMEMBER k e1' },
  zset: { add: 'ZADD k {i} e{i}', lookUp: 'ZSCORE k e1' },
  stream: { add: 'XADD k {i}-0 field {i}' },
  string: { add: 'APPEND k x' },
  keys: { add: 'SET e{i} {i}', lookUp: 'EXISTS e1' },
} satisfies Record<string, Dataset>;

export type DatasetName = keyof typeof DATASETS;

export interface Side {
  readonly data: DatasetName;
  readonly command: string;
}

export function largestOf(sides: readonly Side[], wanted: number): number {
  return Math.min(wanted, ...sides.map(({ data }) => (DATASETS[data] as Dataset).largest ?? wanted));
}

export function commandAt({ command }: Side, size: number): string {
  return command.replaceAll('{n}', `${size}`).replaceAll('{mid}', `${Math.ceil(size / 2)}`);
}

/** The lines that build the data at one size. */
export function setupAt(side: Side, size: number): string[] {
  const { config, add, lookUp }: Dataset = DATASETS[side.data];
  return [
    config && `CONFIG SET ${config(size)}`,
    `REPEAT ${size} ${add}`,
    /\bk2\b/.test(side.command) ? 'COPY k k2' : undefined,
    lookUp && `REPEAT ${size} ${lookUp}`,
  ].filter((line) => line !== undefined);
}
