import type { Text } from '@keyscope/engine/base/text';

export interface Structure {
  readonly name: Text;
  /** The matrix's columns. */
  readonly order: Text;
  readonly unique: Text;
  readonly speed: Text;
  readonly memory: Text;
  readonly why: Text;
  readonly avoid: Text;
  /** A line that ends ` => value` is checked against the engine and real Redis. */
  readonly script: string;
  readonly lesson: string;
}

const text = (en: string, zh: string): Text => ({ en, zh });
const NONE = text('None', '无');
const NOT_APPLICABLE = text('–', '–');
const YES = text('Yes', '是');
const NO = text('No', '否');

export const STRUCTURES = {
  string: {
    name: text('String', '字符串'),
    order: NOT_APPLICABLE,
    unique: NOT_APPLICABLE,
    speed: text('O(1) to read, write or count', '读、写、计数都是 O(1)'),
    memory: text('The bytes, plus about 40 for each key', '数据本身，外加每个键约 40 字节'),
    why: text(
      'It is read and written whole, expires on its own, and can count or lock atomically.',
      '整存整取，可以单独过期，还能原子地计数、加锁。',
    ),
    avoid: text(
      'Not for JSON that several writers each change a part of: read, edit and write back loses updates.',
      '别用它存会被多方各改一部分的 JSON：“读出、修改、写回”会丢失更新。',
    ),
    script: 'SET page:home "<h1>Hello</h1>" EX 60\nINCR page:home:views\nGET page:home => <h1>Hello</h1>',
    lesson: 'counters',
  },
  hash: {
    name: text('Hash', '哈希'),
    order: NONE,
    unique: text('Field names', '字段名唯一'),
    speed: text('O(1) for a field; O(N) for all', '单个字段 O(1)，全部字段 O(N)'),
    memory: text(
      'About 4 bytes a field up to 512 short ones; then tens',
      '512 个短字段以内每个约多 4 字节，之后是几十字节',
    ),
    why: text(
      'Each field is read, written or counted by itself, so writers do not overwrite each other.',
      '每个字段都能单独读写和计数，并发写入互不覆盖。',
    ),
    avoid: text(
      'Not a key for each field, which pays for a key every time; nor one hash for all users, which becomes a big key.',
      '别一个字段一个键，那样每个字段都要付一份键的开销；也别把所有用户塞进一个哈希，那会变成大 key。',
    ),
    script: 'HSET user:7 name Ann visits 1\nHINCRBY user:7 visits 1\nHGET user:7 visits => 2',
    lesson: 'store-an-object',
  },
  list: {
    name: text('List', '列表'),
    order: text('Arrival', '插入顺序'),
    unique: NO,
    speed: text('O(1) at the ends; O(N) in the middle', '两端 O(1)，中间 O(N)'),
    memory: text('About 2 bytes an item', '每个元素约多 2 字节'),
    why: text(
      'Pushing and popping at the ends is as cheap as Redis gets, and a worker can wait on it.',
      '在两端进出几乎没有开销，消费者还可以阻塞等待。',
    ),
    avoid: text(
      'Not for looking an item up, or for jobs that must outlive a crashed worker without a backup list.',
      '别用它按值查找；没有备份列表时，也别用它存不允许因消费者崩溃而丢失的任务。',
    ),
    script: 'LPUSH feed post:1 post:2 post:3\nLTRIM feed 0 1\nLRANGE feed 0 -1 => post:3 post:2',
    lesson: 'timeline',
  },
  set: {
    name: text('Set', '集合'),
    order: NONE,
    unique: YES,
    speed: text('O(1) to add or test; O(N) to intersect', '添加、判断 O(1)，求交集 O(N)'),
    memory: text(
      '2 to 8 bytes for a few integers; about 30 a member when large',
      '少量整数每个 2 到 8 字节，变大后每个成员约 30 字节',
    ),
    why: text(
      'It answers "is this in it?" exactly, drops repeats, and combines with other sets.',
      '能精确回答“在不在”，自动去重，还能和其他集合做运算。',
    ),
    avoid: text(
      'Not a list, which must be scanned to find a member; nor `SMEMBERS` on a huge set.',
      '别用列表代替，那样每次查找都要遍历；也别对超大集合执行 `SMEMBERS`。',
    ),
    script: 'SADD likes:9 ann bob ann\nSISMEMBER likes:9 bob\nSCARD likes:9 => 2',
    lesson: 'likes-and-blocklists',
  },
  zset: {
    name: text('Sorted set', '有序集合'),
    order: text('By score', '按分数'),
    unique: YES,
    speed: text('O(log N) to add, rank or find a range', '添加、排名、范围查找 O(log N)'),
    memory: text('A few bytes a member up to 128; then about 80', '128 个以内每个成员多几个字节，之后约 80 字节'),
    why: text(
      'Members stay unique and in order as their scores change. A score can be points, a priority or a time.',
      '成员不重复，分数变了也始终有序。分数可以是积分、优先级或时间。',
    ),
    avoid: text(
      'Not where a set or list would do, since it costs the most memory; nor 64-bit ids as scores, which lose digits.',
      '集合或列表够用时别用它，它最费内存；也别拿 64 位 ID 当分数，会丢精度。',
    ),
    script: 'ZADD board 70 ann 90 bob\nZINCRBY board 25 ann\nZRANGE board 0 -1 REV WITHSCORES => ann 95 bob 90',
    lesson: 'leaderboard',
  },
  bitmap: {
    name: text('Bitmap', '位图'),
    order: text('By offset', '按偏移量'),
    unique: YES,
    speed: text('O(1) for a bit; O(N) bytes to count', '单个位 O(1)，统计 O(N) 字节'),
    memory: text('One bit for every id up to the highest', '从 0 到最大 ID，每个占一位'),
    why: text(
      'A yes or no for each of 100 million ids takes 12.5 MB, and days combine with `BITOP`.',
      '一亿个 ID 的“是或否”只要 12.5 MB，多天的数据还能用 `BITOP` 合并。',
    ),
    avoid: text(
      'Not for sparse or huge ids: one high offset allocates everything below it.',
      '别用于稀疏或很大的 ID：一个很大的偏移量，会把它前面的空间全部分配出来。',
    ),
    script: 'SETBIT online 7 1\nSETBIT online 1000 1\nBITCOUNT online => 2',
    lesson: 'online-status',
  },
  hll: {
    name: text('HyperLogLog', 'HyperLogLog'),
    order: NONE,
    unique: text('Counts them', '只统计个数'),
    speed: text('O(1) to add or count', '添加、计数 O(1)'),
    memory: text('At most 12 KB', '最多 12 KB'),
    why: text(
      'It counts any number of distinct items with a standard error of 0.81%, and days merge into weeks.',
      '不管多少元素都能去重计数，标准误差 0.81%，还能把每天的合并成每周的。',
    ),
    avoid: text(
      'Not for billing, or to ask who was counted: it keeps no members and cannot remove one.',
      '别用于计费，也别指望查出有谁：它不保存成员，也不能删除。',
    ),
    script: 'PFADD visitors ann bob ann\nPFCOUNT visitors => 2',
    lesson: 'unique-visitors',
  },
  geo: {
    name: text('Geo', 'GEO'),
    order: text('By place', '按位置'),
    unique: YES,
    speed: text('O(log N) to add; a search reads the nearby cells', '添加 O(log N)，搜索要读附近的格子'),
    memory: text('As a sorted set', '同有序集合'),
    why: text(
      'It finds what is within a radius or a box, nearest first.',
      '能查出某个半径或矩形内的地点，并按距离排序。',
    ),
    avoid: text(
      'Not for polygons or routes, nor a wide radius over millions of points.',
      '别用于多边形或路线，也别在几百万个点上做大半径搜索。',
    ),
    script:
      'GEOADD shops 120.15 30.27 cafe 121.47 31.23 bakery\nGEOSEARCH shops FROMLONLAT 120.16 30.27 BYRADIUS 3 km => cafe',
    lesson: 'nearby',
  },
  stream: {
    name: text('Stream', 'Stream'),
    order: text('By id, which is time', '按 ID，即时间'),
    unique: text('Ids', 'ID 唯一'),
    speed: text('O(1) to add; O(log N) to seek', '追加 O(1)，定位 O(log N)'),
    memory: text('About 10 bytes an entry when fields repeat', '字段名相同时，每条消息约多 10 字节'),
    why: text(
      'Entries stay after they are read, groups share the work, and what is not acknowledged can be claimed.',
      '消息读过之后仍然保留，消费者组分摊任务，未确认的消息可以被认领。',
    ),
    avoid: text(
      'Not pub/sub, which keeps nothing; nor a stream that is never trimmed.',
      '别用发布订阅代替，它什么都不保存；也别让 Stream 只增不减。',
    ),
    script:
      'XADD orders 1-1 item tea\nXGROUP CREATE orders packers 0\nXREADGROUP GROUP packers ann STREAMS orders >\nXACK orders packers 1-1 => 1',
    lesson: 'order-stream',
  },
  array: {
    name: text('Array', '数组'),
    order: text('By index', '按下标'),
    unique: text('Indexes', '下标唯一'),
    speed: text('O(1) at any index', '任意下标 O(1)'),
    memory: text('About 10 bytes a short value; gaps are nearly free', '每个短值约 10 字节，空位几乎不占空间'),
    why: text(
      'Any slot is reached directly, indexes never shift, and it can be a ring of the latest values.',
      '任何位置都能直接访问，下标不会移动，还能当作只保留最新数据的环形缓冲区。',
    ),
    avoid: text(
      'Not a list, where `LINDEX` walks; nor on servers before 8.8, which lack it.',
      '别用列表代替，`LINDEX` 需要遍历；另外 8.8 之前的版本没有这个类型。',
    ),
    script: 'ARSET seats 1000000 ann\nARGET seats 1000000 => ann\nARCOUNT seats => 1',
    lesson: 'sensor-ring',
  },
  vectorset: {
    name: text('Vector set', '向量集'),
    order: text('By similarity', '按相似度'),
    unique: YES,
    speed: text('About O(log N) to add or search', '添加、搜索约为 O(log N)'),
    memory: text('A byte a dimension, plus hundreds for links', '每维一个字节，另有几百字节存放与近邻的连接'),
    why: text(
      'It finds the nearest embeddings without comparing against them all.',
      '不必逐个比较，就能找到最相近的向量。',
    ),
    avoid: text(
      'Not for exact matches or where a missed neighbour is unacceptable: the search is approximate.',
      '别用于精确匹配，或不允许漏掉近邻的场景：它是近似搜索。',
    ),
    script: 'VADD items VALUES 2 1 0 tea\nVADD items VALUES 2 0 1 boots\nVSIM items VALUES 2 0.9 0.1 COUNT 1 => tea',
    lesson: 'similar-products',
  },
} as const satisfies Record<string, Structure>;

export type StructureId = keyof typeof STRUCTURES;
