import { anyOf, block, flag, key, many, optional, word } from '../grammar/args.ts';
import { MEMBERS_GIVEN } from '../shared/counts.ts';
import { CITIES, spec, unit } from './common.ts';

const LOOKUP = { key: key('RO access'), members: optional(many(word('member'))) };

export const GEOADD = spec({
  name: 'geoadd',
  since: '3.2.0',
  flags: ['write', 'denyoom'],
  args: {
    key: key('RW update'),
    only: anyOf(['NX', 'XX']),
    countChanged: flag('CH'),
    places: many(block({ longitude: word('double'), latitude: word('double'), member: word('member') })),
  },
  summary: {
    en: 'Put places in a sorted set, each with its geohash as the score.',
    zh: '把地点加入有序集合，以其 geohash 作为分数。',
  },
  complexity: 'O(M log N)',
  where: { en: 'N members in the sorted set, M given', zh: 'N 为有序集合的成员数，M 为给出的成员数' },
  example: [CITIES, 'ZSCORE cities Shanghai'],
});

export const GEOPOS = spec({
  name: 'geopos',
  since: '3.2.0',
  flags: ['readonly'],
  args: LOOKUP,
  summary: { en: "Turn members' scores back into longitude and latitude.", zh: '把成员的分数还原为经纬度。' },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: [CITIES, 'GEOPOS cities Shanghai'],
});

export const GEOHASH = spec({
  name: 'geohash',
  since: '3.2.0',
  flags: ['readonly'],
  args: LOOKUP,
  summary: { en: "Give members' positions as standard geohash text.", zh: '以标准 geohash 字符串返回成员的位置。' },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: [CITIES, 'GEOHASH cities Shanghai Hangzhou'],
});

export const GEODIST = spec({
  name: 'geodist',
  since: '3.2.0',
  flags: ['readonly'],
  args: { key: key('RO access'), member1: word('member'), member2: word('member'), unit: optional(unit) },
  parsedByHandler: true,
  summary: {
    en: 'Say how far apart two places are, in metres unless you name a unit.',
    zh: '计算两个地点相距多远，默认单位为米。',
  },
  complexity: 'O(1)',
  example: [CITIES, 'GEODIST cities Shanghai Hangzhou KM'],
});
