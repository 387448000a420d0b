import type { Family } from './fills.ts';

export type CommandList = Record<Family, string>;

/** `#` is redis-benchmark's random number, and `e#` therefore an element that exists. */
export const COMMON: CommandList = {
  string:
    'GET e#, SET e# value, SET e# value EX 1000, INCR n#, MGET e# e# e#, MSET e# a e# b, EXISTS e#, EXPIRE e# 1000',
  bitmap: 'SETBIT k 5000 1, BITCOUNT k',
  hash: 'HGET k e#, HSET k e# value, HSET h# f value, HINCRBY k e# 1',
  list: 'LPUSH k e#, RPOPLPUSH k k, LRANGE k 0 99, LINDEX k 5000',
  set: 'SADD k e#, SISMEMBER k e#, SRANDMEMBER k',
  zset: 'ZADD k # e#, ZSCORE k e#, ZRANK k e#, ZRANGE k 0 9 WITHSCORES',
  hll: 'PFADD k e#, PFCOUNT k',
  geo: 'GEODIST k e# e#, GEOSEARCH k FROMMEMBER e# BYRADIUS 2 km',
  stream: 'XADD k * f e#, XRANGE k # + COUNT 10',
};

/** Commands that programs send less often, and small collections. */
export const WIDER: CommandList = {
  string: `PING, ECHO e#, APPEND e# x, GETRANGE e# 0 2, SETRANGE e# 2 xy, GETEX e# EX 1000, INCRBYFLOAT f# 0.1, SET e# v NX,
    SET e# v XX GET, SET long# KILOBYTE, SET long# KILOBYTE GET, TTL e#, TYPE e#, OBJECT ENCODING e#, COPY e# c# REPLACE, DUMP e#,
    SCAN 0, RANDOMKEY, LCS e# e#, PUBLISH channel hello, EVAL return(redis.call("get",KEYS[1])) 1 e#, MEMORY USAGE e#,
    TIME, SELECT 0, INFO keyspace, CONFIG GET maxmemory`,
  bitmap: `GETBIT k 5000, BITPOS k 0, BITFIELD k INCRBY u8 80 1, BITFIELD_RO k GET i32 3, BITOP AND d k k`,
  hash: `HMGET k e# e#, HINCRBYFLOAT k e# 0.1, HRANDFIELD k, HRANDFIELD k 5, HSCAN k 0, HSET s# a 1 b 2 c 3, HDEL k x#`,
  list: `LSET k 5000 e#, LPOS k e000000000100, LMOVE k k LEFT RIGHT, LRANGE k 0 599, LTRIM k 0 20000, LPUSH l# x, SORT k BY nosort LIMIT 0 10`,
  set: `SMISMEMBER k e# e#, SRANDMEMBER k 5, SSCAN k 0, SADD s 1 2 3 4 5 6 7 8, SINTERCARD 2 k j LIMIT 10, SADD i# 5`,
  zset: `ZINCRBY k 1.5 e#, ZRANGEBYSCORE k 100 +inf LIMIT 0 10, ZCOUNT k 10 5000, ZRANDMEMBER k, ZSCAN k 0,
    ZMSCORE k e# e#, ZADD s 1 a 2 b 3 c 4 d, ZRANGESTORE t k 0 9,
    ZADD z# 1 a, ZREVRANK k e#, ZLEXCOUNT k - +`,
  hll: `PFCOUNT k k, PFMERGE d k, PFADD s# a`,
  geo: `GEOADD k 110.# 30.# e#, GEOPOS k e#, GEOHASH k e#,
    GEOSEARCH k FROMLONLAT 105 20.1 BYBOX 5 5 km ASC WITHDIST`,
  stream: `XLEN k, XADD c MAXLEN ~ 1000 * f e#, XREAD COUNT 10 STREAMS k 5000, XREVRANGE k + - COUNT 5, XINFO STREAM k`,
};
