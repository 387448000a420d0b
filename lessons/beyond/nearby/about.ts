import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'Coffee near me', zh: '附近的咖啡店' },
  summary: {
    en: 'Put cafés on a map and find the nearest. The map turns out to be a sorted set, and one café turns up in the wrong country.',
    zh: '把咖啡店标上地图，找出最近的几家。这张地图其实是个有序集合，还有一家店被标到了别的国家。',
  },
  minutes: 9,
  keywords: 'GEOADD GEOSEARCH GEOSEARCHSTORE GEODIST GEOPOS GEORADIUS ZREM geohash LBS 附近的人 经纬度 地理位置',
};
