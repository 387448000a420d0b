import { oneOf, roundStops, whole, type Values } from '../frame/settings.ts';

const FEW = [1, 2, 3, 4, 6, 8, 12, 16];
const SHARES = [0, 5, 10, 20, 30, 40, 50, 70, 90];

export const SLOW_COMMANDS = {
  none: undefined,
  keys: { add: 'SET item:{i} {i}', command: 'KEYS *' },
  hgetall: { add: 'HSET big field:{i} {i}', command: 'HGETALL big' },
  del: { add: 'HSET big field:{i} {i}', command: 'DEL big' },
  unlink: { add: 'HSET big field:{i} {i}', command: 'UNLINK big' },
};

export const SETTINGS = {
  view: oneOf(['timeline', 'cluster']),
  clients: whole(6, FEW),
  pool: whole(4, FEW),
  rtt: whole(500, roundStops(50, 50_000)),
  commands: whole(4, roundStops(1, 100)),
  pipeline: oneOf(['off', 'on']),
  slow: oneOf(Object.keys(SLOW_COMMANDS) as (keyof typeof SLOW_COMMANDS)[], 'keys'),
  size: whole(100_000, roundStops(1000, 1_000_000)),
  timeout: whole(15, [1, 2, 5, 10, 15, 20, 50, 100, 200, 500, 1000, 2000, 5000]),
  shards: whole(6, FEW.slice(2)),
  big: whole(50_000, [0, ...roundStops(1000, 500_000)]),
  hot: whole(30, SHARES),
  tagged: whole(0, SHARES),
  split: whole(1, [1, 2, 4, 8, 16, 32, 64]),
};

type All = Values<typeof SETTINGS>;
export type Traffic = Pick<All, 'clients' | 'pool' | 'rtt' | 'commands' | 'pipeline' | 'slow' | 'size' | 'timeout'>;
export type Cluster = Pick<All, 'shards' | 'big' | 'hot' | 'tagged' | 'split'>;
