import type { Text } from '@keyscope/engine/base/text';
import { boundsOf, type Cell, type Coordinates } from '@keyscope/engine/structures/geohash';
import { distanceMetres, northSouthMetres } from '@keyscope/engine/structures/geohash-distance';
import { figure } from '../kit/format.ts';

export function length(metres: number): Text {
  if (metres < 1000) return { en: `${figure(metres)} m`, zh: `${figure(metres)} 米` };
  const kilometres = figure(metres < 1e5 ? metres / 1000 : Math.round(metres / 1000));
  return { en: `${kilometres} km`, zh: `${kilometres} 公里` };
}

export function degrees({ longitude, latitude }: Coordinates): string {
  return `${Number(longitude.toFixed(6))}, ${Number(latitude.toFixed(6))}`;
}

/** Width by height, across its middle. */
export function cellSize(cell: Cell): Text {
  const { west, south, east, north } = boundsOf(cell);
  const latitude = (south + north) / 2;
  const degree = distanceMetres({ longitude: 0, latitude }, { longitude: 1, latitude });
  const wide = length(degree * (east - west));
  const tall = length(northSouthMetres({ longitude: west, latitude: south }, { longitude: west, latitude: north }));
  return { en: `${wide.en} × ${tall.en}`, zh: `${wide.zh} × ${tall.zh}` };
}
