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

/** `#` is the number of a random element. A command that would shrink or grow the data is paired with its opposite. */
const TEMPLATES: Record<Family, string> = {
  string: `GET e#, SET e# #, SET e# # EX 1000, SETNX e# #, SETEX e# 1000 #, GETSET e# #, MGET e# e1 e2, MSET e# # e1 1, INCR e#, DECRBY e# 3,
    STRLEN e#, GETRANGE e# 0 2, EXISTS e#, TYPE e#, EXPIRE e# 1000, TTL e#, PERSIST e#, DEL e# + SET e# #, RENAME e# x + RENAME x e#,
    INCRBYFLOAT e# 0.5, APPEND x # + DEL x, KEYS e1*, SCAN 0, RANDOMKEY, DBSIZE, PING, ECHO e#, TIME, SELECT 0, MSETNX e# # x 1,
    GETDEL e# + SET e# #, GETEX e# EX 1000, SETRANGE e# 1 x, PEXPIRE e# 1000000, PTTL e#, TOUCH e#, UNLINK e# + SET e# #, RENAMENX e# e1,
    COPY e# x REPLACE, DUMP e#, PUBLISH channel e#, EVAL return(redis.call("get",KEYS[1])) 1 e#`,
  bitmap: 'SETBIT k # 1, GETBIT k #, BITCOUNT k, BITPOS k 0, BITOP AND x k k, BITFIELD k INCRBY u8 # 1',
  hash: `HGET k e#, HSET k e# #, HSETNX k e# #, HMGET k e# e1 e2, HEXISTS k e#, HLEN k, HSTRLEN k e#, HINCRBY k e# 1, HDEL k e# + HSET k e# #,
    HGETALL k, HKEYS k, HVALS k, HSCAN k 0, HMSET k e# # e1 1, HINCRBYFLOAT k e# 0.5, HRANDFIELD k`,
  list: `LPUSH k e# + RPOP k, RPUSH k e# + LPOP k, LLEN k, LINDEX k #, LSET k # e#, LRANGE k 0 9, LRANGE k 0 -1, RPOPLPUSH k k,
    RPUSH k x + LTRIM k 0 -2, LINSERT k BEFORE e1 x + LREM k 1 x, LPUSHX k e# + LPOP k, LMOVE k k LEFT RIGHT, LPOS k e#,
    SORT k ALPHA`,
  set: `SADD k e#, SISMEMBER k e#, SCARD k, SREM k e# + SADD k e#, SRANDMEMBER k, SMOVE k j e# + SADD k e#, SMEMBERS k, SINTER k j, SUNION k j,
    SDIFF k j, SSCAN k 0, SMISMEMBER k e# e1, SADD x e# + SPOP x, SINTERSTORE x k j, SUNIONSTORE x k j, SDIFFSTORE x k j`,
  zset: `ZADD k # e#, ZSCORE k e#, ZCARD k, ZRANK k e#, ZINCRBY k 1 e#, ZREM k e# + ZADD k # e#, ZRANGE k 0 9, ZREVRANGE k 0 9 WITHSCORES,
    ZRANGEBYSCORE k # +inf LIMIT 0 10, ZCOUNT k 0 #, ZRANGE k 0 -1, ZREVRANK k e#, ZMSCORE k e# e1, ZRANDMEMBER k, ZSCAN k 0,
    ZREVRANGEBYSCORE k # -inf LIMIT 0 10, ZLEXCOUNT k - +, ZADD k -1 x + ZPOPMIN k, ZADD k -1 x + ZREMRANGEBYRANK k 0 0,
    ZADD k -1 x + ZREMRANGEBYSCORE k -1 -1, ZUNIONSTORE x 2 k k, ZINTERSTORE x 2 k k`,
  hll: 'PFADD k e#, PFCOUNT k, PFMERGE x k',
  geo: 'GEOPOS k e#, GEOHASH k e#, GEODIST k e# e1, GEOADD k 110 30 e#, GEOSEARCH k FROMMEMBER e1 BYRADIUS 5 km',
  stream: 'XLEN k, XRANGE k # + COUNT 10, XREAD COUNT 10 STREAMS k #, XREVRANGE k # - COUNT 10, XADD k * f e#',
};

export interface Operation {
  readonly family: Family;
  readonly label: string;
  readonly commands: (element: number) => Argv[];
}

export const OPERATIONS: readonly Operation[] = (Object.keys(TEMPLATES) as Family[]).flatMap((family) =>
  TEMPLATES[family].split(/,\s+/).map((label) => ({
    family,
    label,
    commands: (element: number) =>
      label
        .replaceAll('#', `${element}`)
        .split(/ \+ (?!COUNT)/)
        .map((line) => line.split(' ')),
  })),
);
