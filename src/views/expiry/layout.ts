/** Each key with a TTL as a bar from now to its end: to the right while it lives, to the left once it is dead. */
import type { ExpiryWindow } from '@keyscope/engine/server/expiry/trace';
import { clamp } from '../../design/clamp.ts';
import { keyId } from '../eviction/residents.ts';
import { paragraph } from '../kit/arrange.ts';
import { byteSize, figure, timeSpan } from '../kit/format.ts';
import { POINTER_ROOM, type Mark, type Scene } from '../kit/marks.ts';
import { quote, show, textWidth } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { lifelinesOf, type Lifeline } from './lifelines.ts';

const SECOND = 1000;
const TICKS = [1, 10, 60, 600, 3600, 21_600, 86_400, 604_800, 2_592_000, 31_536_000].map((seconds) => seconds * SECOND);
const TOP = POINTER_ROOM + 4;
const AXIS_ROOM = 22;
const LABELS_FROM = 12;
/** Up to this many keys keep their names, and scroll if they must. */
const MOST_LABELLED = 40;
const TIME_ROOM = 62;

interface Axis {
  readonly now: number;
  readonly left: number;
  readonly right: number;
  readonly xOf: (fromNow: number) => number;
  readonly reach: number;
}

/** Logarithmic, so that seconds and days can be seen together. It ends on a tick, and so holds still as time runs. */
function axisOf(lines: readonly Lifeline[], now: number, left: number, right: number): Axis {
  const reachOf = (ms: number): number => TICKS.find((tick) => tick >= ms) ?? ms;
  const reach = reachOf(Math.max(10 * SECOND, ...lines.map((line) => line.expiresAt - now)));
  const past = reachOf(Math.max(...lines.map((line) => now - line.expiresAt)));
  const stretch = (ms: number): number => Math.log1p(ms / SECOND);
  const middle = left + (right - left) * 0.3;
  const xOf = (ms: number): number =>
    ms >= 0
      ? middle + (stretch(ms) / stretch(reach)) * (right - middle)
      : middle - (stretch(-ms) / stretch(past)) * (middle - left - 6);
  return { now: middle, left, right, xOf, reach };
}

function axisMarks(axis: Axis, bottom: number, say: Pane['say']): Mark[] {
  const rule = (id: string, x: number): Mark & { kind: 'arrow' } => ({
    kind: 'arrow',
    id,
    from: { x, y: TOP - 4 },
    to: { x, y: bottom },
    headless: true,
  });
  const note = { kind: 'text', y: bottom + 12, anchor: 'middle', style: 'note' } as const;
  let edge = Infinity;
  const ticks = TICKS.filter((tick) => tick <= axis.reach)
    .reverse()
    .flatMap((tick): Mark[] => {
      const x = axis.xOf(tick);
      if (x > edge || x < axis.now + 24) return [];
      edge = x - 52;
      const { en, zh } = timeSpan(tick);
      return [
        { ...rule(`tick:${tick}`, x), dashed: true, state: 'faint' },
        { ...note, id: `tick:${tick}`, text: say(en, zh), x },
      ];
    });
  return [
    {
      kind: 'cell',
      id: 'past',
      x: axis.left,
      y: TOP - 4,
      width: axis.now - axis.left,
      height: bottom - TOP + 4,
      radius: 0,
      state: 'faint',
      tone: 'link',
      part: 'dead',
    },
    { ...note, id: 'past', text: say('past its TTL', '已过期'), x: (axis.left + axis.now) / 2, part: 'dead' },
    ...ticks,
    { ...rule('now', axis.now), tone: 'header', part: 'now' },
    {
      kind: 'pointer',
      id: 'now',
      label: say('now', '现在'),
      side: 'above',
      x: axis.now,
      y: TOP - 4,
      tone: 'header',
      part: 'now',
    },
  ];
}

function fateOf(line: Lifeline, now: number, say: Pane['say']): { brief: string; full: string } {
  const { en, zh } = timeSpan(Math.abs(line.expiresAt - now));
  const size = byteSize(line.bytes);
  if (line.deleted)
    return { brief: say('deleted', '已删除'), full: say(`Deleted, freeing ${size}.`, `已删除，释放 ${size}。`) };
  if (line.expiresAt >= now) return { brief: say(en, zh), full: say(`${en} left to live.`, `还有 ${zh}过期。`) };
  return {
    brief: say(`dead, still holding ${size}`, `已过期，仍占 ${size}`),
    full: say(
      `Dead for ${en}. It holds ${size} until a command or a sample finds it.`,
      `已过期 ${zh}。被命令或采样发现之前，它仍占着 ${size}。`,
    ),
  };
}

function lineMarks(line: Lifeline, now: number, axis: Axis, y: number, pitch: number, say: Pane['say']): Mark[] {
  const id = keyId(line);
  const dead = line.expiresAt < now;
  const end = axis.xOf(line.expiresAt - now);
  const width = Math.max(4, Math.abs(end - axis.now));
  const height = Math.min(22, Math.max(pitch * 0.7, Math.min(pitch - 1, 4)));
  const fate = fateOf(line, now, say);
  const state = line.deleted ? 'freed' : line.sampled ? 'read' : undefined;
  const part = `key ${dead ? 'dead' : 'ttl'}${line.sampled ? ' sample' : ''}`;
  const x = dead ? axis.now - width : axis.now;
  const detail = `${quote(line.key)}\n${fate.full}`;
  const bar: Mark = {
    kind: 'cell',
    id,
    x,
    y: y - height / 2,
    width,
    height,
    radius: 3,
    tone: dead ? 'link' : 'payload',
    state,
    part,
    detail,
  };
  if (pitch < LABELS_FROM) return [bar];
  const size = clamp(pitch * 0.45, 10.5, 14);
  const after = (dead ? axis.now : x + width) + 7;
  return [
    bar,
    {
      kind: 'text',
      id,
      text: show(line.key),
      x: axis.left - 8,
      y,
      size,
      anchor: 'end',
      maxWidth: axis.left - 8,
      style: 'data',
      state,
      part,
    },
    {
      kind: 'text',
      id: `${id}:fate`,
      text: fate.brief,
      halo: true,
      x: after,
      y,
      size: Math.min(size, 12),
      maxWidth: axis.right + TIME_ROOM - after,
      style: 'note',
      part,
    },
  ];
}

export function layoutExpiry(moment: Moment<ExpiryWindow>, { width, height, say }: Pane): Scene {
  const { now, volatileCount, keys } = moment.window;
  const lines = lifelinesOf(moment);
  if (lines.length === 0) {
    const advice = say(
      'No key has a TTL. Give one a time to live, as in SET code 4821 EX 30.',
      '还没有带 TTL 的键。试试 SET code 4821 EX 30。',
    );
    return paragraph('empty', advice, { x: 0, y: 0 }, width);
  }
  const pitch = clamp(
    (height - TOP - AXIS_ROOM) / lines.length,
    lines.length > MOST_LABELLED ? 3 : LABELS_FROM + 1,
    38,
  );
  const names =
    pitch < LABELS_FROM
      ? 0
      : Math.max(...lines.map((line) => textWidth(show(line.key), clamp(pitch * 0.45, 10.5, 14)))) + 10;
  const axis = axisOf(lines, now, Math.min(names, width * 0.26), width - TIME_ROOM);
  const bottom = TOP + lines.length * pitch;
  const marks = [
    ...axisMarks(axis, bottom, say),
    ...lines.flatMap((line, index) => lineMarks(line, now, axis, TOP + (index + 0.5) * pitch, pitch, say)),
  ];
  if (keys.length < volatileCount) {
    const shown = lines.filter((line) => !line.deleted).length;
    const text = say(`${shown} of ${figure(volatileCount)} shown`, `共 ${figure(volatileCount)} 个，显示 ${shown} 个`);
    marks.push({ kind: 'text', id: 'shown', text, x: width, y: 10, anchor: 'end', style: 'note' });
  }
  return { marks, height: bottom + AXIS_ROOM };
}
