import { gives, goal, hasLength, hasRun, heard, livesFor, type Lesson } from '../../kit/index.ts';

const SQUARE = 'GEOADD cafes 121.4737 31.2304 Square';
const OTHERS =
  'GEOADD cafes 121.4900 31.2397 Bund 121.4752 31.2200 Xintiandi 121.4453 31.2236 Temple 121.5055 31.2353 Tower 121.4921 31.2272 Garden 121.4365 31.1950 Xujiahui';
const CUSTOMER = 'FROMLONLAT 121.48 31.232';
const HOTEL = 'FROMLONLAT 121.497 31.238';
const FIX_TEMPLE = 'GEOADD cafes 121.4990 31.2420 Temple';

export const lesson: Lesson = {
  apps: {
    async nearby(probe) {
      const { items } = await probe.ask(`GEOSEARCH cafes ${CUSTOMER} BYRADIUS 1500 m ASC WITHDIST`);
      return {
        kind: 'table',
        title: { en: 'Within 1.5 km of you', zh: '你附近 1.5 公里内' },
        columns: [
          { en: 'Café', zh: '门店' },
          { en: 'Distance', zh: '距离' },
        ],
        rows: items.map(({ list: [name, metres] }) => [name, `${Math.round(Number(metres))} m`]),
      };
    },
  },
  steps: [
    {
      id: 'score',
      goals: [
        goal(
          { en: '`Square` is on the map', zh: '`Square` 已标在地图上' },
          gives('GEOPOS cafes Square', ({ list }) => list.length === 2, { en: 'its position', zh: '它的坐标' }),
        ),
      ],
      solution: SQUARE,
    },
    {
      id: 'search',
      setUp: OTHERS,
      look: 'cafes',
      goals: [
        goal(
          { en: 'Find the cafés within 1.5 km of the customer', zh: '找出顾客 1.5 公里内的门店' },
          heard(
            ({ items }) =>
              items
                .map(({ list }) => list[0])
                .sort()
                .join() === 'Bund,Garden,Square,Xintiandi',
          ),
        ),
      ],
      solution: `GEOSEARCH cafes ${CUSTOMER} BYRADIUS 1.5 km ASC WITHDIST`,
    },
    {
      id: 'close',
      look: 'cafes',
      goals: [
        goal(
          { en: '`Garden` is gone, and the other six remain', zh: '`Garden` 已移除，其余六家还在' },
          gives('ZSCORE cafes Garden', null, { en: '`Garden` still has the score', zh: '`Garden` 的分数还在' }),
          hasLength('cafes', 6),
        ),
      ],
      hints: [
        { en: 'A sorted set loses a member with `ZREM key member`.', zh: '从有序集合里删除成员，用 `ZREM 键 成员`。' },
      ],
      solution: 'ZREM cafes Garden',
    },
    {
      id: 'swapped',
      fresh: true,
      setUp: 'GEOADD berlin 13.3777 52.5163 Gate',
      look: 'berlin',
      predict: {
        question: {
          en: 'The Berlin café is at latitude 52.52, longitude 13.405, and is added in that order. What happens?',
          zh: '柏林门店位于纬度 52.52、经度 13.405，也按这个顺序写入。结果会怎样？',
        },
        options: [
          { en: 'It is refused with the same error', zh: '同样报错' },
          { en: 'Redis puts them the right way round', zh: 'Redis 会自动调换过来' },
          { en: 'It is stored, far from Berlin', zh: '写入成功，但不在柏林' },
        ],
        answer: 2,
        run: 'GEOADD berlin 52.52 13.405 Mitte\nGEODIST berlin Gate Mitte km',
        shows: '5558.9197',
      },
      goals: [
        goal(
          { en: '`Mitte` is in Berlin, within 3 km of `Gate`', zh: '`Mitte` 回到柏林，距 `Gate` 不超过 3 公里' },
          gives('GEOSEARCH berlin FROMLONLAT 13.3777 52.5163 BYRADIUS 3 km', new Set(['Gate', 'Mitte']), {
            en: 'within 3 km are',
            zh: '3 公里内的门店',
          }),
        ),
      ],
      hints: [{ en: 'Add `Mitte` again, with 13.405 first.', zh: '再添加一次 `Mitte`，把 13.405 写在前面。' }],
      solution: 'GEOADD berlin 13.405 52.52 Mitte',
    },
    {
      id: 'keep',
      fresh: true,
      setUp: `${SQUARE}\n${OTHERS}`,
      look: 'cafes',
      goals: [
        goal(
          { en: '`near:office` holds the two cafés nearest the customer', zh: '`near:office` 里是离顾客最近的两家店' },
          gives('ZRANGE near:office 0 -1', new Set(['Square', 'Garden']), { en: 'it holds', zh: '现在的内容' }),
        ),
      ],
      solution: `GEOSEARCHSTORE near:office cafes ${CUSTOMER} BYRADIUS 5 km ASC COUNT 2 STOREDIST`,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `${SQUARE}\n${OTHERS}`,
      look: 'cafes',
      goals: [
        goal(
          {
            en: '`cafes` has six cafés: `Bund` is gone, and `Temple` is at its new address',
            zh: '`cafes` 里有六家店：`Bund` 已移除，`Temple` 在新地址',
          },
          gives('ZSCORE cafes Bund', null, { en: '`Bund` still has the score', zh: '`Bund` 的分数还在' }),
          gives('GEOSEARCH cafes FROMLONLAT 121.499 31.242 BYRADIUS 20 m', ['Temple'], {
            en: 'at the new address there is',
            zh: '新地址上的门店',
          }),
          hasLength('cafes', 6),
        ),
        goal(
          {
            en: '`near:hotel` ranks the three cafés that a search finds nearest the hotel, nearest first, and expires in 60 seconds',
            zh: '`near:hotel` 按由近到远排着搜索到的离酒店最近的三家店，60 秒后过期',
          },
          gives('ZRANGE near:hotel 0 -1', ['Temple', 'Tower', 'Garden'], { en: 'its order', zh: '现在的顺序' }),
          livesFor('near:hotel', 1, 60),
          hasRun(
            [
              'geosearch',
              'geosearchstore',
              'georadius',
              'georadius_ro',
              'georadiusbymember',
              'georadiusbymember_ro',
              'geodist',
            ],
            { en: 'Redis has not measured any distance', zh: 'Redis 还没有算过距离' },
          ),
        ),
      ],
      hints: [
        {
          en: 'Change `cafes` first: a stored search does not follow later changes. Longitude comes before latitude.',
          zh: '先改 `cafes`：存下来的搜索结果不会跟着变。经度写在纬度前面。',
        },
        {
          en: 'Without `STOREDIST`, the stored scores are geohashes, and the order is not by distance.',
          zh: '不加 `STOREDIST`，存下的分数就是 geohash，顺序和距离无关。',
        },
      ],
      solution: `ZREM cafes Bund\n${FIX_TEMPLE}\nGEOSEARCHSTORE near:hotel cafes ${HOTEL} BYRADIUS 5 km ASC COUNT 3 STOREDIST\nEXPIRE near:hotel 60`,
      otherRoute: `${FIX_TEMPLE}\nZREM cafes Bund\nGEORADIUS cafes 121.497 31.238 2000 m STOREDIST near:hotel\nPEXPIRE near:hotel 60000`,
      mistake: `ZREM cafes Bund\n${FIX_TEMPLE}\nGEOSEARCHSTORE near:hotel cafes ${HOTEL} BYRADIUS 5 km ASC COUNT 3\nEXPIRE near:hotel 60`,
      shortcut: `ZREM cafes Bund\n${FIX_TEMPLE}\nZADD near:hotel 1 Temple 2 Tower 3 Garden\nEXPIRE near:hotel 60`,
    },
  ],
};
