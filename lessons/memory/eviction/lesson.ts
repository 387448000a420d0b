import { gives, goal, infoFigure, isType, numbered, present, type Check, type Lesson } from '../../kit/index.ts';

const OLD_TILES = numbered('tile', 30);
const OLDER_HALF = OLD_TILES.slice(0, 15);
const HOME = numbered('home', 3);
/** One a second, so that each has its own idle time. */
const FILL = OLD_TILES.map((key) => `REPEAT 1 SET ${key} {text:800}\n!skip 1s`).join('\n');
const FULL_LRU = `${FILL}\nCONFIG SET maxmemory 29kb maxmemory-policy allkeys-lru`;
const NEW_TILES = 'REPEAT 31..45 SET tile:{i} {text:800}';
const BUSY_DAY = Array.from(
  { length: 20 },
  (_, round) => `!skip 2s\nMGET ${HOME.join(' ')}\nREPEAT 5 SET day:${round}:{i} {text:800}`,
).join('\n');

const acceptsWrites: Check = async (probe) => {
  const error = (await probe.askAll(BUSY_DAY)).find((answer) => answer.error)?.error;
  return error ? { en: `a write got \`${error}\``, zh: `有写入收到了 \`${error}\`` } : undefined;
};

export const lesson: Lesson = {
  // A real server's sample of one is now and then empty, and it then refuses the write.
  varies: /^SET tile:(3[1-9]|4\d) /,
  apps: {
    async tiles(probe) {
      const cached = await present(probe, OLD_TILES);
      const lost = (from: number, to: number): string => `${cached.slice(from, to).filter((kept) => !kept).length}`;
      return {
        kind: 'grid',
        title: {
          en: 'The first 30 tiles, oldest first: red is evicted',
          zh: '最初的 30 张瓦片，从旧到新：红色表示已淘汰',
        },
        columns: 10,
        cells: cached.map((kept, i) => ({ label: `${i + 1}`, tone: kept ? 'good' : 'bad' })),
        figures: [
          { label: { en: 'Evicted from 1–15', zh: '1–15 中被淘汰' }, value: lost(0, 15) },
          { label: { en: 'Evicted from 16–30', zh: '16–30 中被淘汰' }, value: lost(15, 30) },
        ],
      };
    },
  },
  steps: [
    {
      id: 'full',
      setUp: `${FILL}\nCONFIG SET maxmemory 27kb`,
      look: { view: 'eviction' },
      predict: {
        question: {
          en: 'The server is over its limit. What happens to the next write?',
          zh: '内存已经超过上限，下一次写入会怎样？',
        },
        options: [
          { en: 'It is refused', zh: '被拒绝' },
          { en: 'The oldest tile makes way for it', zh: '最旧的瓦片给它腾地方' },
          { en: 'It goes to disk', zh: '写到磁盘上' },
        ],
        answer: 0,
        run: 'SET tile:new park',
        shows: 'OOM',
      },
    },
    {
      id: 'volatile',
      look: { view: 'eviction' },
      predict: {
        question: {
          en: 'With `volatile-lru`, does the write succeed?',
          zh: '换成 `volatile-lru` 之后，写入能成功吗？',
        },
        options: [
          { en: 'Yes, the least recently used tile goes', zh: '能，最久没用的瓦片会被淘汰' },
          { en: 'No, the same error', zh: '不能，还是同样的错误' },
        ],
        answer: 1,
        run: 'CONFIG SET maxmemory-policy volatile-lru\nSET tile:new park',
        shows: 'OOM',
      },
    },
    {
      id: 'make-room',
      look: { view: 'eviction' },
      goals: [
        goal({ en: 'Redis has evicted at least one key', zh: 'Redis 至少淘汰了一个键' }, async (probe) =>
          (await infoFigure(probe, 'evicted_keys')) > 0
            ? undefined
            : { en: 'nothing has been evicted', zh: '还没有键被淘汰' },
        ),
        goal({ en: '`tile:new` is stored', zh: '`tile:new` 已写入' }, isType('tile:new', 'string')),
      ],
      hints: [
        {
          en: 'Set `maxmemory-policy` with `CONFIG SET`. You want the family that considers all keys.',
          zh: '用 `CONFIG SET` 修改 `maxmemory-policy`，选面向所有键的那一类。',
        },
        {
          en: 'The policy is `allkeys-lru`. Then write the tile again.',
          zh: '策略名是 `allkeys-lru`，改完再写一次瓦片。',
        },
      ],
      solution: 'CONFIG SET maxmemory-policy allkeys-lru\nSET tile:new park',
    },
    {
      id: 'sampling',
      fresh: true,
      setUp: `${FULL_LRU}\nCONFIG SET maxmemory-samples 1`,
      look: { view: 'eviction' },
      predict: {
        question: {
          en: '15 new tiles push out about 15 old ones. How many of tiles 1 to 15 survive?',
          zh: '15 张新瓦片会挤掉约 15 张旧的。1 到 15 号还能剩几张？',
        },
        options: [
          { en: 'None: they are the least recently used', zh: '一张不剩，它们最久没用' },
          { en: 'Some, and which is luck', zh: '剩下一部分，剩谁看运气' },
          { en: 'All of them', zh: '全都还在' },
        ],
        answer: 1,
        run: `${NEW_TILES}\nEXISTS ${OLDER_HALF.join(' ')}`,
        shows: '1..14',
      },
    },
    {
      id: 'pool',
      fresh: true,
      setUp: FULL_LRU,
      look: { view: 'eviction' },
      goals: [goal({ en: '`tile:45` is stored', zh: '`tile:45` 已写入' }, isType('tile:45', 'string'))],
      solution: `CONFIG SET maxmemory-samples 10\n${NEW_TILES}`,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `REPEAT 3 SET home:{i} {text:800}\n${FILL}\nMGET ${HOME.join(' ')}`,
      look: { view: 'eviction' },
      goals: [
        goal(
          {
            en: 'The limit is between 32 and 48 KB, and 100 more tiles can be written with no error',
            zh: '内存上限在 32 到 48 KB 之间，再写 100 张瓦片也不报错',
          },
          gives('CONFIG GET maxmemory', ({ list }) => +list[1] >= 32_000 && +list[1] <= 48 * 1024, {
            en: 'the limit is',
            zh: '当前上限',
          }),
          acceptsWrites,
        ),
        goal(
          {
            en: 'Those writes evict tiles, but not `home:1` to `home:3`, which are read all the time',
            zh: '这些写入会淘汰瓦片，但一直有人读的 `home:1` 到 `home:3` 不受影响',
          },
          async (probe) =>
            (await infoFigure(probe, 'evicted_keys', BUSY_DAY)) > 0
              ? undefined
              : { en: 'nothing would be evicted', zh: '不会有键被淘汰' },
          gives(`${BUSY_DAY}\nEXISTS ${HOME.join(' ')}`, 3, {
            en: 'home tiles that would be left',
            zh: '首页瓦片将只剩',
          }),
        ),
      ],
      hints: [
        {
          en: 'Two settings: `maxmemory`, which takes sizes such as `40kb`, and `maxmemory-policy`.',
          zh: '要改两个配置：`maxmemory`（可以写成 `40kb`）和 `maxmemory-policy`。',
        },
        {
          en: 'No tile has a TTL, and the policy has to take notice of reads.',
          zh: '瓦片都没有 TTL，而且策略得把“读”算进去。',
        },
      ],
      solution: 'CONFIG SET maxmemory 40kb\nCONFIG SET maxmemory-policy allkeys-lru',
      otherRoute: 'CONFIG SET maxmemory 45000 maxmemory-policy allkeys-lfu maxmemory-samples 10',
      mistake: 'CONFIG SET maxmemory 40kb maxmemory-policy allkeys-lrm',
    },
  ],
};
