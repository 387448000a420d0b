import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { clamp } from '../../design/clamp.ts';
import { figure } from '../kit/format.ts';
import { moved, type Mark, type Point, type Rect, type Scene, type State } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { activityOf } from './activity.ts';
import { estimateMarks } from './estimate.ts';
import { fieldMarks, placeOf } from './field.ts';
import { hashMarks } from './hash.ts';
import { headerMarks } from './header.ts';
import { CLOSE_UP_HEIGHT, neighbourMarks, storageMarks } from './storage.ts';

const SIDE_BY_SIDE_FROM = 620;
/** Narrower than a phone: one of several keys, which are compared by their registers alone. */
const BRIEF_BELOW = 300;
const WIDEST = 1120;
const FIELD_Y = 88;
/** Beneath the field, for its title. */
const TITLE_ROOM = 16;
const LOWEST_FIELD = 44;
const GAP = 18;
const GUTTER = 28;
const RING = 11;
const ESTIMATE_HEIGHT = 150;

interface Regions {
  readonly field: Rect;
  readonly estimate: Rect;
  readonly neighbours: Rect;
  readonly storage: Rect;
}

function regionsIn({ width, height }: Pane): Regions {
  const closeUp = (x: number, y: number, wide: number): Rect => ({ x, y, width: wide, height: CLOSE_UP_HEIGHT });
  if (width < SIDE_BY_SIDE_FROM) {
    const field = { x: 0, y: FIELD_Y, width, height: width / 4 };
    const y = field.y + field.height + TITLE_ROOM + GAP;
    const pitch = CLOSE_UP_HEIGHT + GAP;
    return {
      field,
      neighbours: closeUp(0, y, width),
      storage: closeUp(0, y + pitch, width),
      estimate: { x: 0, y: y + 2 * pitch, width, height: ESTIMATE_HEIGHT },
    };
  }
  const side = clamp(width * 0.26, 190, 280);
  const fieldWidth = width - side - GUTTER;
  const spare = height - FIELD_Y - TITLE_ROOM - GAP - CLOSE_UP_HEIGHT - 6;
  const field = {
    x: width - fieldWidth,
    y: FIELD_Y,
    width: fieldWidth,
    height: clamp(spare, ESTIMATE_HEIGHT - 2 * TITLE_ROOM, fieldWidth / 4),
  };
  const y = field.y + field.height + TITLE_ROOM + GAP;
  const half = (width - GUTTER) / 2;
  return {
    field,
    estimate: { x: 0, y: field.y - 6, width: side, height: field.height + TITLE_ROOM + 6 },
    neighbours: closeUp(0, y, half),
    storage: closeUp(half + GUTTER, y, half),
  };
}

/** The register in focus, magnified, and an arrow to it from the bits that chose it. */
function aimMarks(value: number, target: Point, source: Point | undefined, state: State | undefined): Mark[] {
  const look = { id: 'aim', part: 'index registers', tone: 'header', state } as const;
  const ring: Mark = {
    ...look,
    kind: 'cell',
    x: target.x - RING,
    y: target.y - RING,
    width: 2 * RING,
    height: 2 * RING,
    radius: RING,
    size: 12,
    label: `${value}`,
  };
  if (!source) return [ring];
  return [
    ring,
    {
      ...look,
      state: undefined,
      kind: 'arrow',
      from: source,
      to: { x: target.x, y: target.y - RING - 1 },
      curve: 'vertical',
    },
  ];
}

/** For a narrow pane, where the estimate's own region is far down. */
function briefEstimate({ estimate }: HllWindow, { x, y, width, height }: Rect): Mark {
  return {
    kind: 'text',
    id: 'estimate:brief',
    x: x + width,
    y: y + height + 12,
    maxWidth: width * 0.3,
    anchor: 'end',
    style: 'title',
    tone: 'payload',
    part: 'estimate',
    text: `≈ ${figure(estimate)}`,
  };
}

/** Keys that are merged or counted together are compared by their registers. */
function layoutFieldAlone(window: HllWindow, { width, height, say }: Pane): Scene {
  const field = { x: 0, y: 0, width, height: clamp(height - TITLE_ROOM, LOWEST_FIELD, width / 4) };
  return {
    marks: [...fieldMarks(window, field, say, width < BRIEF_BELOW), briefEstimate(window, field)],
    height: field.height + TITLE_ROOM,
  };
}

export function layoutHll(moment: Moment<HllWindow>, outer: Pane): Scene {
  const { window } = moment;
  const pane = { ...outer, width: Math.min(outer.width, WIDEST) };
  const activity = activityOf(moment);
  const { element } = activity;
  if (outer.stacked && !element) return layoutFieldAlone(window, outer);
  const regions = regionsIn(pane);
  const within = (region: Rect, draw: (room: Pane) => Mark[]): Mark[] =>
    moved(draw({ ...pane, ...region }), region.x, region.y);

  const isNarrow = pane.width < SIDE_BY_SIDE_FROM;
  // A tall scene scrolls to what is marked, and there the histogram is far from the action.
  const raisedTo = isNarrow ? undefined : activity.raisedTo;
  const hash = element && hashMarks(element.seen, element.stage, pane);
  const isBrief = pane.width < BRIEF_BELOW;
  const closeUps = [
    ...within(regions.neighbours, (room) => neighbourMarks(window, activity.register, activity.verdict, room)),
    ...(isBrief ? [] : within(regions.storage, (room) => storageMarks(window, activity.storage, room))),
  ];
  const marks = [
    ...(hash?.marks ?? headerMarks(window, activity.cache, pane)),
    ...fieldMarks(window, regions.field, pane.say, isBrief),
    ...(isNarrow ? [briefEstimate(window, regions.field)] : []),
    ...(element?.stage === 'hash'
      ? []
      : aimMarks(
          window.registers[window.at],
          placeOf(window.at, window, regions.field),
          hash?.indexFoot,
          activity.register,
        )),
    ...(isBrief ? [] : within(regions.estimate, (room) => estimateMarks(window, activity.estimate, raisedTo, room))),
    ...(element?.stage === 'hash'
      ? closeUps.filter(({ kind }) => kind !== 'pointer').map((mark): Mark => ({ ...mark, state: 'faint' }))
      : closeUps),
  ];
  const height =
    Math.max(
      ...(isBrief ? [regions.neighbours] : Object.values(regions)).map((region: Rect) => region.y + region.height),
    ) + 6;
  // Until the outcome, the steps are about the hash.
  const centre = element && element.stage !== 'outcome' ? { x: 0, y: 0 } : undefined;
  return { marks: moved(marks, (outer.width - pane.width) / 2, 0), height, centre };
}
