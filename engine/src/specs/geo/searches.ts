import { anyOf, block, double, flag, integer, key, oneOf, option, required, word } from '../grammar/args.ts';
import { CITIES, spec, unit } from './common.ts';

// The handlers read these themselves, since Redis looks a member up at the moment that it meets its name.
const source = key('RO access');
const POINT = { longitude: double(), latitude: double() };
const CIRCLE = { radius: double(), unit };
const DETAILS = { withCoordinates: flag('WITHCOORD'), withDistance: flag('WITHDIST'), withHash: flag('WITHHASH') };
const SELECTION = {
  order: anyOf(['ASC', 'DESC']),
  count: option('COUNT', block({ count: integer(), any: flag('ANY') })),
};
const store = oneOf({ STORE: key('OW update'), STOREDIST: key('OW update') });
const AREA = {
  centre: required(oneOf({ FROMMEMBER: word('member'), FROMLONLAT: block(POINT) })),
  shape: required(oneOf({ BYRADIUS: block(CIRCLE), BYBOX: block({ width: double(), height: double(), unit }) })),
};

const SEARCH = {
  parsedByHandler: true,
  complexity: 'O(log N + M)',
  where: {
    en: 'N members in the sorted set, M in the cells that cover the area',
    zh: 'N 为有序集合的成员数，M 为覆盖搜索范围的格子中的成员数',
  },
};

export const GEOSEARCH = spec({
  ...SEARCH,
  name: 'geosearch',
  since: '6.2.0',
  flags: ['readonly'],
  args: { key: source, ...AREA, ...SELECTION, ...DETAILS },
  summary: { en: 'Find the members within a circle or a box.', zh: '查找圆形或矩形范围内的成员。' },
  example: [CITIES, 'GEOSEARCH cities FROMMEMBER Shanghai BYRADIUS 200 KM ASC WITHDIST'],
});

export const GEOSEARCHSTORE = spec({
  ...SEARCH,
  name: 'geosearchstore',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: { destination: key('OW update'), source, ...AREA, ...SELECTION, storeDistance: flag('STOREDIST') },
  summary: { en: 'Put the members within a circle or a box into a key.', zh: '把圆形或矩形范围内的成员写入一个键。' },
  example: [CITIES, 'GEOSEARCHSTORE near cities FROMLONLAT 121 31 BYBOX 300 300 KM'],
});

export const GEORADIUS = spec({
  ...SEARCH,
  name: 'georadius',
  since: '3.2.0',
  flags: ['write', 'denyoom'],
  args: { key: source, ...POINT, ...CIRCLE, ...DETAILS, ...SELECTION, store },
  deprecated: { since: '6.2.0', use: 'GEOSEARCH or GEOSEARCHSTORE with BYRADIUS' },
  summary: {
    en: 'Find the members near a point, and optionally store them.',
    zh: '查找某个坐标附近的成员，可将结果写入一个键。',
  },
  example: [CITIES, 'GEORADIUS cities 121 31 150 KM WITHDIST'],
});

export const GEORADIUS_RO = spec({
  ...SEARCH,
  name: 'georadius_ro',
  since: '3.2.10',
  flags: ['readonly'],
  args: { key: source, ...POINT, ...CIRCLE, ...DETAILS, ...SELECTION },
  deprecated: { since: '6.2.0', use: 'GEOSEARCH with BYRADIUS' },
  summary: { en: 'Find the members near a point, never writing.', zh: '查找某个坐标附近的成员，只读。' },
  example: [CITIES, 'GEORADIUS_RO cities 121 31 150 KM'],
});

export const GEORADIUSBYMEMBER = spec({
  ...SEARCH,
  name: 'georadiusbymember',
  since: '3.2.0',
  flags: ['write', 'denyoom'],
  args: { key: source, member: word('member'), ...CIRCLE, ...DETAILS, ...SELECTION, store },
  deprecated: { since: '6.2.0', use: 'GEOSEARCH or GEOSEARCHSTORE with FROMMEMBER and BYRADIUS' },
  summary: {
    en: 'Find the members near another, and optionally store them.',
    zh: '查找某个成员附近的成员，可将结果写入一个键。',
  },
  example: [CITIES, 'GEORADIUSBYMEMBER cities Shanghai 200 KM'],
});

export const GEORADIUSBYMEMBER_RO = spec({
  ...SEARCH,
  name: 'georadiusbymember_ro',
  since: '3.2.10',
  flags: ['readonly'],
  args: { key: source, member: word('member'), ...CIRCLE, ...DETAILS, ...SELECTION },
  deprecated: { since: '6.2.0', use: 'GEOSEARCH with FROMMEMBER and BYRADIUS' },
  summary: { en: 'Find the members near another, never writing.', zh: '查找某个成员附近的成员，只读。' },
  example: [CITIES, 'GEORADIUSBYMEMBER_RO cities Shanghai 200 KM'],
});
