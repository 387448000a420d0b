import type { TraceEvent } from '@keyscope/engine/inspect/frame';
import { boundsOf, cellAt, FULL_STEP, type Bounds } from '@keyscope/engine/structures/geohash';
import type { GeoEvent, GeoPoint, GeoWindow } from '@keyscope/engine/types/zset/geo/trace';
import { moved, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { backdropMarks } from './backdrop.ts';
import { bitsHeight, layoutBits } from './bits.ts';
import { landOn } from './land.ts';
import { boundsAround, MapFrame, WORLD } from './map.ts';
import { orderMarks, threadMarks } from './order.ts';
import { placeKey, placeMarks, type Place } from './places.ts';
import { candidatesOf, rangeMarks, searchBounds, searchMarks } from './search.ts';
import { length } from './wording.ts';

/** What one step puts on the map and under it. */
interface Subject {
  readonly bounds: Bounds;
  readonly margin: number;
  /** Drawn over the window's own points, which `dimsRest` pushes back. */
  readonly places: readonly Place[];
  readonly dimsRest?: boolean;
  readonly overlay: (map: MapFrame) => Mark[];
  readonly panel: readonly Mark[];
}

const PANEL_GAP = 10;
const LEAST_MAP_HEIGHT = 170;
/** In degrees: what is shown around a single place. */
const LONE_REACH = 3;
/** The first rounds of halving are shown on the whole world. */
const WORLD_STEPS = 4;

function isGeo(event: TraceEvent): event is GeoEvent {
  return event.kind.startsWith('geo.');
}

function around(points: readonly GeoPoint[]): Pick<Subject, 'bounds' | 'margin'> {
  const { west, south, east, north } = boundsAround(points);
  const reach = west === east && south === north ? LONE_REACH : 0;
  return {
    bounds: { west: west - reach, south: south - reach, east: east + reach, north: north + reach },
    margin: 1.35,
  };
}

function halving({ given, point, step }: GeoEvent & { kind: 'geo.halve' }, pane: Pane): Subject {
  const boundsAt = (round: number): Bounds => boundsOf(cellAt(given, round));
  const first = step <= WORLD_STEPS ? 1 : step - 2;
  return {
    bounds: step <= WORLD_STEPS ? WORLD : boundsAt(first),
    margin: 1.15,
    places: [{ ...point, state: 'written' }],
    overlay: (map) =>
      Array.from({ length: step - first + 1 }, (_, index) => first + index).flatMap((round): Mark[] => {
        const box = map.box(boundsAt(round));
        const state = round === step ? 'read' : undefined;
        return box
          ? [
              {
                ...box,
                kind: 'cell',
                id: `round:${round}`,
                radius: 0,
                hollow: true,
                tone: 'header',
                state,
                part: 'cell',
              },
            ]
          : [];
      }),
    panel: layoutBits(point.score, step, pane).marks,
  };
}

function subjectOf({ window, history, event: own }: Moment<GeoWindow>, pane: Pane): Subject {
  const events = [...history.map((frame) => frame.event), own].filter(isGeo);
  // At the end, what the last step did stays in view.
  const event = isGeo(own) || own.kind === 'key.after' ? events.at(-1) : undefined;
  const added = events.flatMap((one): Place[] =>
    one.kind === 'geo.encode' ? [{ ...one.point, state: 'written' }] : [],
  );
  const atRest = {
    ...around(window.points),
    places: [],
    overlay: (map: MapFrame) => threadMarks(window, map),
    panel: orderMarks(window, pane),
  };
  if (!event) return atRest;
  switch (event.kind) {
    case 'geo.stored': {
      // NX or XX may have turned some of them away.
      const kept = new Set(window.points.map(placeKey));
      return { ...atRest, places: added.filter((place) => kept.has(placeKey(place))) };
    }
    case 'geo.halve':
      return halving(event, pane);
    case 'geo.encode':
    case 'geo.decode': {
      const places: Place[] = event.kind === 'geo.encode' ? added.toReversed() : [{ ...event.point, state: 'read' }];
      const panel = layoutBits(event.point.score, FULL_STEP, pane).marks;
      return { ...around([...window.points, ...places]), places, overlay: () => [], panel };
    }
    case 'geo.distance': {
      const { from, to, metres } = event;
      const label = pane.say(length(metres).en, length(metres).zh);
      const overlay = (map: MapFrame): Mark[] => {
        const [a, b] = [map.place(from), map.place(to)];
        const midway = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        const line: Mark = { kind: 'arrow', id: 'distance', from: a, to: b, headless: true, state: 'read' };
        return [line, { ...midway, kind: 'pointer', id: 'distance', side: 'above', label, state: 'read' }];
      };
      return {
        ...atRest,
        ...around([from, to]),
        places: [from, to].map((end) => ({ ...end, state: 'read' })),
        overlay,
      };
    }
    default: {
      const { search } = event;
      const reading = event.kind === 'geo.cell';
      return {
        bounds: searchBounds(search),
        margin: 1,
        places: candidatesOf(search, pane.say),
        dimsRest: search.searched.length > 0,
        overlay: (map) => searchMarks(search, reading, map),
        panel: rangeMarks(search, reading, pane),
      };
    }
  }
}

export function layoutGeo(moment: Moment<GeoWindow>, pane: Pane): Scene {
  const { bounds, margin, places, dimsRest, overlay, panel } = subjectOf(moment, pane);
  const panelRoom = PANEL_GAP + bitsHeight(pane);
  const map = new MapFrame(bounds, margin, pane.width, Math.max(LEAST_MAP_HEIGHT, pane.height - panelRoom));
  const drawn = new Set(places.map(placeKey));
  const rest = moment.window.points
    .filter((point) => !drawn.has(placeKey(point)))
    .map((point): Place => ({ ...point, state: dimsRest ? 'faint' : undefined }));
  const { outline, awaits } = landOn(map);
  const ground = [...backdropMarks(map, outline, pane.say), ...overlay(map)];
  return {
    marks: [...ground, ...placeMarks([...places, ...rest], map, ground), ...moved(panel, 0, map.height + PANEL_GAP)],
    height: map.height + panelRoom,
    awaits,
  };
}
