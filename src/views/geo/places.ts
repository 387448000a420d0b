import { formatDouble } from '@keyscope/engine/base/double';
import type { GeoPoint } from '@keyscope/engine/types/zset/geo/trace';
import { identities } from '../kit/arrange.ts';
import { POINTER_ROOM, type Mark, type Rect, type State } from '../kit/marks.ts';
import { abridge, show, textWidth } from '../kit/text.ts';
import { cross } from '../shared/cross.ts';
import type { MapFrame } from './map.ts';
import { degrees } from './wording.ts';

export interface Place extends GeoPoint {
  readonly state?: State;
  /** Read by a search and found to be outside its area. */
  readonly rejected?: boolean;
  /** A further line for the pop-up. */
  readonly remark?: string;
}

const LABEL_SIZE = 12;
const MOST_LABELS = 24;

export function placeKey({ member, score }: GeoPoint): string {
  return `${score}:${member.head}`;
}

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Roughly where a mark already has writing. */
function writingOf(mark: Mark): Rect[] {
  if (mark.kind === 'text') return [{ x: mark.x - 8, y: mark.y - 9, width: 18, height: 18 }];
  if (mark.kind !== 'pointer' && mark.kind !== 'bracket') return [];
  const middle = mark.x + (mark.kind === 'bracket' ? mark.width / 2 : 0);
  const width = textWidth(mark.label, LABEL_SIZE) + 12;
  return [{ x: middle - width / 2, y: mark.y - POINTER_ROOM, width, height: POINTER_ROOM }];
}

/** Names keep clear of the writing in `ground`, and earlier places have the first claim on room. */
export function placeMarks(places: readonly Place[], map: MapFrame, ground: readonly Mark[]): Mark[] {
  const identify = identities();
  const visible = places
    .map((place) => ({ place, at: map.place(place), id: identify(placeKey(place)) }))
    .filter(({ at }) => map.shows(at));
  const radius = visible.length > 60 ? 3 : 5;
  const taken: Rect[] = visible.map(({ at }) => ({
    x: at.x - radius,
    y: at.y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  taken.push(...ground.flatMap(writingOf));
  const dots: Mark[] = [];
  const names: Mark[] = [];
  for (const { place, at, id } of visible) {
    const { state, rejected, remark } = place;
    const detail = [show(place.member), degrees(place), formatDouble(place.score), remark].filter(Boolean).join('\n');
    const part = rejected ? 'rejected' : state === 'read' ? 'place match' : 'place';
    dots.push(
      rejected
        ? { id, detail, part, kind: 'path', at, d: cross(radius - 0.5), hollow: true, tone: 'link' }
        : { ...at, id, state, detail, part, kind: 'dot', radius, tone: 'payload' },
    );
    if (names.length === MOST_LABELS || (visible.length > 60 && state !== 'written')) continue;
    const text = abridge(show(place.member), 110, LABEL_SIZE);
    const width = textWidth(text, LABEL_SIZE);
    const room = [at.x + radius + 4, at.x - radius - 4 - width]
      .map((x) => ({ x, y: at.y - 7, width, height: 14 }))
      .find(
        (box) =>
          map.shows(box) &&
          map.shows({ x: box.x + width, y: box.y + 14 }) &&
          !taken.some((other) => overlaps(box, other)),
      );
    if (!room) continue;
    taken.push(room);
    names.push({ kind: 'text', id, state, detail, part, text, x: room.x, y: at.y, size: LABEL_SIZE, style: 'data' });
  }
  return [...dots.reverse(), ...names];
}
