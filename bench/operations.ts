import { hash } from 'node:crypto';
import type { Argv, Family } from './fills.ts';

const SCRIPT = 'return(redis.call("get",KEYS[1]))';
const LIBRARY = `#!lua name=bench
redis.register_function{function_name='get', flags={'no-writes'}, callback=function(KEYS) ${SCRIPT} end}`;

/**
 * `#` is the number of a random element, and `@` how many there are. A command that would shrink or grow the data is
 * paired with its opposite.
 */
const TEMPLATES: Record<Family, string> = {
  string: `GET e#, SET e# #, SET e# # EX 1000, SETNX e# #, SETEX e# 1000 #, GETSET e# #, MGET e# e1 e2, MSET e# # e1 1, INCR e#, DECRBY e# 3,
    STRLEN e#, GETRANGE e# 0 2, EXISTS e#, TYPE e#, EXPIRE e# 1000, TTL e#, PERSIST e#, DEL e# + SET e# #, RENAME e# x + RENAME x e#,
    INCRBYFLOAT e# 0.5, APPEND x # + DEL x, KEYS e1*, SCAN 0, RANDOMKEY, DBSIZE, PING, ECHO e#, TIME, SELECT 0, MSETNX e# # x 1,
    GETDEL e# + SET e# #, GETEX e# EX 1000, SETRANGE e# 1 x, PEXPIRE e# 1000000, PTTL e#, TOUCH e#, UNLINK e# + SET e# #, RENAMENX e# e1,
    COPY e# x REPLACE, DUMP e#, PUBLISH channel e#, EVAL script 1 e#, DECR e#, INCRBY e# 3, PSETEX e# 1000000 #, SUBSTR e# 0 2,
    EXPIREAT e# tomorrow, PEXPIREAT e# tomorrow-ms, EXPIRETIME e#, PEXPIRETIME e#, OBJECT REFCOUNT e#, SWAPDB 0 1,
    MOVE e# 1 + SELECT 1 + MOVE e# 0 + SELECT 0, SET x # + FLUSHDB, SET x # + FLUSHALL, MULTI + SET e# # + INCR e1 + EXEC,
    MULTI + SET e# # + DISCARD, WATCH e# + UNWATCH, SUBSCRIBE e# + UNSUBSCRIBE e#, PSUBSCRIBE e#* + PUNSUBSCRIBE e#*,
    SSUBSCRIBE e# + SUNSUBSCRIBE e#, SPUBLISH channel e#, PUBSUB NUMSUB e#, EVAL_RO script 1 e#, EVALSHA sha 1 e#, EVALSHA_RO sha 1 e#,
    SCRIPT EXISTS sha, FCALL get 1 e#, FCALL_RO get 1 e#, FUNCTION LIST, AUTH default e#, HELLO 2, RESET, CLIENT SETNAME e#, ACL WHOAMI,
    COMMAND COUNT, CONFIG GET maxmemory, INFO, LASTSAVE, LOLWUT, ROLE, SLOWLOG LEN`,
  bitmap:
    'SETBIT k # 1, GETBIT k #, BITCOUNT k, BITPOS k 0, BITOP AND x k k, BITFIELD k INCRBY u8 # 1, BITFIELD_RO k GET u8 #',
  hash: `HGET k e#, HSET k e# #, HSETNX k e# #, HMGET k e# e1 e2, HEXISTS k e#, HLEN k, HSTRLEN k e#, HINCRBY k e# 1, HDEL k e# + HSET k e# #,
    HGETALL k, HKEYS k, HVALS k, HSCAN k 0, HMSET k e# # e1 1, HINCRBYFLOAT k e# 0.5, HRANDFIELD k, HEXPIRE k 1000 FIELDS 1 e#,
    HPEXPIRE k 1000000 FIELDS 1 e#, HEXPIREAT k tomorrow FIELDS 1 e#, HPEXPIREAT k tomorrow-ms FIELDS 1 e#, HTTL k FIELDS 1 e#,
    HPTTL k FIELDS 1 e#, HPERSIST k FIELDS 1 e#, HGETEX k EX 1000 FIELDS 1 e#, HSETEX k EX 1000 FIELDS 1 e# #,
    HGETDEL k FIELDS 1 e# + HSET k e# #`,
  list: `LPUSH k e# + RPOP k, RPUSH k e# + LPOP k, LLEN k, LINDEX k #, LSET k # e#, LRANGE k 0 9, LRANGE k 0 -1, RPOPLPUSH k k,
    RPUSH k x + LTRIM k 0 -2, LINSERT k BEFORE e1 x + LREM k 1 x, LPUSHX k e# + LPOP k, LMOVE k k LEFT RIGHT, LPOS k e#,
    SORT k ALPHA, SORT_RO k ALPHA, RPUSHX k e# + RPOP k, RPUSH k e# + BLPOP k 0, LPUSH k e# + BRPOP k 0, BRPOPLPUSH k k 0,
    BLMOVE k k LEFT RIGHT 0, RPUSH k e# + LMPOP 1 k LEFT, RPUSH k e# + BLMPOP 0 1 k LEFT`,
  set: `SADD k e#, SISMEMBER k e#, SCARD k, SREM k e# + SADD k e#, SRANDMEMBER k, SMOVE k j e# + SADD k e#, SMEMBERS k, SINTER k j, SUNION k j,
    SDIFF k j, SSCAN k 0, SMISMEMBER k e# e1, SADD x e# + SPOP x, SINTERSTORE x k j, SUNIONSTORE x k j, SDIFFSTORE x k j,
    SINTERCARD 2 k j`,
  zset: `ZADD k # e#, ZSCORE k e#, ZCARD k, ZRANK k e#, ZINCRBY k 1 e#, ZREM k e# + ZADD k # e#, ZRANGE k 0 9, ZREVRANGE k 0 9 WITHSCORES,
    ZRANGEBYSCORE k # +inf LIMIT 0 10, ZCOUNT k 0 #, ZRANGE k 0 -1, ZREVRANK k e#, ZMSCORE k e# e1, ZRANDMEMBER k, ZSCAN k 0,
    ZREVRANGEBYSCORE k # -inf LIMIT 0 10, ZLEXCOUNT k - +, ZADD k -1 x + ZPOPMIN k, ZADD k -1 x + ZREMRANGEBYRANK k 0 0,
    ZADD k -1 x + ZREMRANGEBYSCORE k -1 -1, ZUNIONSTORE x 2 k k, ZINTERSTORE x 2 k k, ZDIFFSTORE x 2 k j, ZUNION 2 k k, ZINTER 2 k k,
    ZDIFF 2 k j, ZINTERCARD 2 k k, ZRANGESTORE x k 0 9, ZADD k @ x + ZPOPMAX k, ZADD k -1 x + ZMPOP 1 k MIN, ZADD k -1 x + BZPOPMIN k 0,
    ZADD k @ x + BZPOPMAX k 0, ZADD k -1 x + BZMPOP 0 1 k MIN`,
  lex: `ZRANGEBYLEX k [e# + LIMIT 0 10, ZREVRANGEBYLEX k [e# - LIMIT 0 10, ZREMRANGEBYLEX k [e# [e# + ZADD k 0 e#`,
  hll: 'PFADD k e#, PFCOUNT k, PFMERGE x k',
  geo: `GEOPOS k e#, GEOHASH k e#, GEODIST k e# e1, GEOADD k 110 30 e#, GEOSEARCH k FROMMEMBER e1 BYRADIUS 5 km,
    GEOSEARCHSTORE x k FROMMEMBER e1 BYRADIUS 5 km, GEORADIUS k 100 20 5 km, GEORADIUS_RO k 100 20 5 km, GEORADIUSBYMEMBER k e1 5 km,
    GEORADIUSBYMEMBER_RO k e1 5 km`,
  stream: `XLEN k, XRANGE k # + COUNT 10, XREAD COUNT 10 STREAMS k #, XREVRANGE k # - COUNT 10, XADD k * f e#,
    XADD k * f e# + XTRIM k MAXLEN @, XADD x 1 f e# + XDEL x 1 + DEL x, XSETID k 99999, XINFO STREAM k, XINFO GROUPS k, XPENDING k g,
    XGROUP SETID k g # + XREADGROUP GROUP g c COUNT 2 STREAMS k > + XACK k g #, XCLAIM k g d 0 #, XAUTOCLAIM k g d 0 # COUNT 10`,
};

const TOMORROW = Math.floor(Date.now() / 1000) + 86_400;
const CONSTANTS: Record<string, string> = {
  script: SCRIPT,
  sha: hash('sha1', SCRIPT),
  tomorrow: `${TOMORROW}`,
  'tomorrow-ms': `${TOMORROW}000`,
};

const GROUP = ['XGROUP', 'CREATE', 'k', 'g', '0'];

/** What is run once before the operations that match. */
const SETUPS: [RegExp, Argv[]][] = [
  [/^EVALSHA|^SCRIPT/, [['SCRIPT', 'LOAD', SCRIPT]]],
  [/^FCALL|^FUNCTION/, [['FUNCTION', 'LOAD', LIBRARY]]],
  [
    /^SWAPDB/,
    [
      ['SELECT', '1'],
      ['SELECT', '0'],
    ],
  ],
  [/^XGROUP SETID/, [GROUP]],
  [/^X(AUTO)?CLAIM|^XPENDING|^XINFO GROUPS/, [GROUP, ['XREADGROUP', 'GROUP', 'g', 'c', 'STREAMS', 'k', '>']]],
];

export interface Operation {
  readonly family: Family;
  readonly label: string;
  readonly setup: Argv[];
  readonly commands: (element: number, size: number) => Argv[];
}

export const OPERATIONS: readonly Operation[] = (Object.keys(TEMPLATES) as Family[]).flatMap((family) =>
  TEMPLATES[family].split(/,\s+/).map((label) => ({
    family,
    label,
    setup: SETUPS.find(([users]) => users.test(label))?.[1] ?? [],
    commands: (element: number, size: number) =>
      label
        .replaceAll('#', `${element}`)
        .replaceAll('@', `${size}`)
        .split(/ \+ (?!COUNT|LIMIT)/)
        .map((line) => line.split(' ').map((word) => CONSTANTS[word] ?? word)),
  })),
);
