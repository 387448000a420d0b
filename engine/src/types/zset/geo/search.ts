import type { Bytes } from '../../../base/bytes.ts';
import { untraced } from '../../../base/untraced.ts';
import { cover, distanceWithin, type Area } from '../../../structures/geohash-area.ts';
import { distanceMetres } from '../../../structures/geohash-distance.ts';
import { decode, firstScore, type Cell, type Coordinates } from '../../../structures/geohash.ts';
import { scoreCut, type Interval } from '../../../structures/skiplist-cut.ts';
import type { ZsetValue } from '../zset.ts';
import { traceGeo } from './places.ts';
import { geoPoint, type Candidate, type SearchedCell } from './trace.ts';

export interface Hit {
  readonly member: Bytes;
  readonly score: number;
  readonly point: Coordinates;
  readonly metres: number;
}

const CANDIDATES_PER_CELL = 64;

function scoresOf(cell: Cell): Interval {
  return { min: scoreCut(firstScore(cell), false), max: scoreCut(firstScore(cell, 1), false) };
}

/** Reads one cell again for the picture, keeping an even sample of what it holds. */
function describeCell(zset: ZsetValue, area: Area, cell: Cell, read: number): Candidate[] {
  if (read === 0) return [];
  const first = zset.peekRank(scoresOf(cell).min);
  const shown = Math.min(read, CANDIDATES_PER_CELL);
  return Array.from({ length: shown }, (_, i) => {
    const { members, scores } = zset.peek(first + Math.floor((i * read) / shown), 1);
    const point = geoPoint(members[0], scores[0]);
    return { ...point, metres: distanceMetres(area.centre, point), inside: distanceWithin(area, point) !== undefined };
  });
}

/** Reads the score range of each cell that covers the area, and keeps up to `limit` members that are really inside. */
export function searchArea(zset: ZsetValue, area: Area, limit: number): Hit[] {
  const { env } = zset;
  const cells = cover(area);
  const hits: Hit[] = [];
  let searched: SearchedCell[] = [];
  let previous: Cell | undefined;
  traceGeo(zset, { kind: 'geo.cover', search: { area, cells, searched } });
  cells.forEach((cell, index) => {
    // On a grid of four cells, opposite neighbours are the same one.
    if (!cell.needed || hits.length >= limit || (cell.x === previous?.x && cell.y === previous.y)) return;
    if (index > 0) previous = cell;
    const hitsBefore = hits.length;
    let read = 0;
    const check = (member: Bytes, score: number): boolean => {
      const point = decode(score);
      const metres = distanceWithin(area, point);
      if (metres !== undefined) hits.push({ member, score, point, metres });
      read++;
      return hits.length < limit;
    };
    untraced(env, () => zset.visitWhile(check, scoresOf(cell)));
    if (env.trace === undefined) return;
    const candidates = describeCell(zset, area, cell, read);
    searched = [...searched, { index, read, inside: hits.length - hitsBefore, candidates }];
    traceGeo(zset, { kind: 'geo.cell', search: { area, cells, searched } });
  });
  traceGeo(zset, { kind: 'geo.found', search: { area, cells, searched } });
  return hits;
}
