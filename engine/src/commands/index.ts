import * as acl from './acl/index.ts';
import * as array from './array/index.ts';
import * as bitmap from './bitmap/index.ts';
import * as connection from './connection/index.ts';
import * as debug from './debug/index.ts';
import * as generic from './generic/index.ts';
import * as geo from './geo/index.ts';
import * as hash from './hash/index.ts';
import * as hll from './hll/index.ts';
import * as list from './list/index.ts';
import * as persistence from './persistence/index.ts';
import * as pubsub from './pubsub/index.ts';
import * as scripting from './scripting/index.ts';
import * as server from './server/index.ts';
import * as set from './set/index.ts';
import * as stream from './stream/index.ts';
import * as string from './string/index.ts';
import * as transactions from './transactions/index.ts';
import * as vectorset from './vectorset/index.ts';
import * as zset from './zset/index.ts';
import type { Implementation } from './implement.ts';

// A family's index exports its implementations and nothing else.
const FAMILIES: Record<string, Implementation>[] = [
  string,
  bitmap,
  hll,
  hash,
  list,
  set,
  zset,
  geo,
  stream,
  array,
  vectorset,
  generic,
  connection,
  server,
  transactions,
  pubsub,
  acl,
  scripting,
  persistence,
  debug,
];

export const IMPLEMENTATIONS: readonly Implementation[] = FAMILIES.flatMap((handlers) => Object.values(handlers));
