import { formatDouble } from '@keyscope/engine/base/double';
import type { GeoPoint } from '@keyscope/engine/types/zset/geo/trace';
import { identities } from '../kit/arrange.ts';
import type { Mark, Rect, State } from '../kit/marks.ts';
import { abridge, show, textWidth } from '../kit/text.ts';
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

/** Earlier places have the first claim on room for a name. */
export function placeMarks(places: readonly Place[], map: MapFrame): Mark[] {
  const identify = identities();
  const visible = places.map((place) => ({ place, at: map.place(place), id: identify(placeKey(place)) })).filter(({ at }) => map.shows(at));
  const radius = visible.length > 60 ? 3 : 5;
  const taken: Rect[] = visible.map(({ at }) => ({ x: at.x - radius, y: at.y - radius, width: 2 * radius, height: 2 * radius }));
  const dots: Mark[] = [];
  const names: Mark[] = [];
  for (const { place, at, id } of visible) {
    const { state, rejected, remark } = place;
    const detail = [show(place.member), degrees(place), formatDouble(place.score), remark].filter(Boolean).join('\n');
    const common = { ...at, id, state, detail, part: rejected ? 'rejected' : state === 'read' ? 'place match' : 'place' };
    dots.push(
      rejected
        ? { ...common, kind: 'text', text: '✕', size: radius * 2 + 3, anchor: 'middle', style: 'title', tone: 'link' }
        : { ...common, kind: 'dot', radius: radius + (state === 'read' || state === 'written' ? 1 : 0), tone: 'payload' },
    );
    if (names.length === MOST_LABELS || (visible.length > 60 && (!state || state === 'faint'))) continue;
    const text = abridge(show(place.member), 110, LABEL_SIZE);
    const width = textWidth(text, LABEL_SIZE);
    const room = [at.x + radius + 4, at.x - radius - 4 - width]
      .map((x) => ({ x, y: at.y - 7, width, height: 14 }))
      .find((box) => map.shows(box) && map.shows({ x: box.x + width, y: box.y + 14 }) && !taken.some((other) => overlaps(box, other)));
    if (!room) continue;
    taken.push(room);
    names.push({ ...common, kind: 'text', id: `${id}:name`, text, x: room.x, size: LABEL_SIZE, style: 'data' });
  }
  return [...dots.reverse(), ...names];
}
