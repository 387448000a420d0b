import type { GeoWindow } from '@keyscope/engine/types/zset/geo/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutGeo } from './layout.ts';

const view: View<GeoWindow> = {
  layout: layoutGeo,
  describe({ points, extent: { total } }) {
    const sampled = points.length < total;
    return {
      en: `${counted(total, 'place')} in a sorted set${sampled ? `, of which ${points.length} are drawn` : ''}. Each score is a geohash, so a cell of the map is a range of scores.`,
      zh: `有序集合里有 ${figure(total)} 个地点${sampled ? `，画出了其中 ${points.length} 个` : ''}。分数就是 geohash，所以地图上的一个格子就是一段分数区间。`,
    };
  },
  legend: [
    { tone: 'payload', part: 'place', label: { en: 'place', zh: '地点' } },
    { tone: 'header', part: 'cell', label: { en: 'geohash cell', zh: 'geohash 格子' } },
    { state: 'read', part: 'match', label: { en: 'inside the area', zh: '在范围内' } },
    { tone: 'link', part: 'rejected', label: { en: '✕ read, but outside', zh: '✕ 已读取，但在范围外' } },
    WRITTEN,
  ],
};

export default view;
