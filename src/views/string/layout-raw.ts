import type { RawWindow } from '@keyscope/engine/types/string/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { BRACKET_ROOM, moved, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { latestEvent, touchedBy } from './activity.ts';
import { gridsFor, layoutMemory, type Span } from './memory.ts';
import { contentSpans, objectSpans, sdsHeaderSpans, sdsType, terminator } from './spans.ts';

const ARROW_ROOM = 30;
const BAR_HEIGHT = 16;
const BAR_ROOM = 2 * BAR_HEIGHT + 16;
const ELIDED_CELLS = 4;

function bufferSpans(moment: Moment<RawWindow>, say: Pane['say']): Span[] {
  const { headerBytes, length, capacity, extent, bytes } = moment.window;
  const event = latestEvent(moment);
  const lengthened = event.kind === 'sds.pad' || (event.kind === 'sds.write' && event.appended);
  const states = {
    length: lengthened ? 'written' : undefined,
    capacity: event.kind === 'sds.grow' ? 'written' : undefined,
  } as const;
  const elided = (id: string, count: number): Span => ({
    id,
    size: count > 0 ? ELIDED_CELLS : 0,
    tone: 'link',
    state: 'faint',
    label: `…${figure(count)}…`,
  });
  const spare = extent.to - Math.max(extent.from, length + 1);
  return [
    ...sdsHeaderSpans(headerBytes, length, capacity, say, states),
    elided('before', extent.from),
    ...contentSpans(
      bytes,
      extent.from,
      touchedBy(moment),
      extent.from === 0
        ? say('value', '值')
        : say(`from byte ${figure(extent.from)}`, `从字节 ${figure(extent.from)} 起`),
    ),
    ...(length >= extent.from && length < extent.to ? [terminator('value', say)] : []),
    { id: 'spare', size: Math.max(0, spare), tone: 'spare', part: 'spare', title: say('spare', '空闲') },
    elided('after', extent.total - extent.to),
  ];
}

/** The whole buffer to scale, and during growth the one it replaces. */
function barMarks({ window, event }: Moment<RawWindow>, width: number, say: Pane['say']): Mark[] {
  const { length, capacity } = window;
  const unit = width / Math.max(1, capacity);
  const bar = { kind: 'cell', x: 0, y: 0, height: BAR_HEIGHT, radius: 3, size: 11 } as const;
  const text = say(
    `${counted(length, 'byte')} used, ${figure(capacity - length)} spare`,
    `已用 ${figure(length)} 字节，空闲 ${figure(capacity - length)} 字节`,
  );
  const marks: Mark[] = [
    {
      ...bar,
      id: 'bar:all',
      width,
      tone: 'spare',
      part: 'spare',
      state: event.kind === 'sds.grow' ? 'written' : undefined,
    },
    { ...bar, id: 'bar:used', width: Math.max(1, length * unit), tone: 'payload', part: 'value' },
    { kind: 'text', id: 'bar', x: 1, y: -9, size: 11, maxWidth: width, text },
  ];
  if (event.kind !== 'sds.grow') return marks;
  const old = Math.max(3, event.capacityBefore * unit);
  const y = BAR_HEIGHT + 6;
  const was = say(`had room for ${figure(event.capacityBefore)}`, `原容量 ${figure(event.capacityBefore)}`);
  marks.push(
    { ...bar, id: 'bar:old', y, width: old, state: 'freed', origin: { x: 0, y: 0 } },
    {
      kind: 'text',
      id: 'bar:old',
      x: old + 8,
      y: y + BAR_HEIGHT / 2,
      maxWidth: width - old - 8,
      style: 'note',
      state: 'freed',
      text: was,
    },
  );
  return marks;
}

export function layoutRaw(moment: Moment<RawWindow>, { width: room, say }: Pane): Scene {
  const grid = gridsFor(room).at(-1)!;
  const { headerBytes, capacity } = moment.window;
  const subject = moment.subject!;
  const width = grid.columns * grid.cellWidth;
  const object = layoutMemory(objectSpans(subject, { label: '→ sds' }, [], say), grid);
  const buffer = layoutMemory(bufferSpans(moment, say), grid);
  const bufferY = BRACKET_ROOM + object.height + ARROW_ROOM + BRACKET_ROOM;
  const barY = bufferY + buffer.height + 30;

  const pointer = object.places.get('pointer')!;
  const x = pointer.x + pointer.width * 0.9;
  const from = { x, y: BRACKET_ROOM + pointer.y + pointer.height };
  const bracket = { kind: 'bracket', x: 0, side: 'above' } as const;
  const size = figure(headerBytes + capacity + 1);
  const type = sdsType(headerBytes);
  const marks: Mark[] = [
    {
      kind: 'arrow',
      id: 'pointer',
      from,
      to: { x: Math.min(x, buffer.width - 4), y: bufferY - BRACKET_ROOM },
      curve: 'vertical',
      part: 'pointer',
    },
    {
      ...bracket,
      id: 'object',
      width: object.width,
      y: BRACKET_ROOM,
      part: 'object',
      label: say(`the object: ${figure(subject.objectBytes)} bytes`, `对象：${figure(subject.objectBytes)} 字节`),
    },
    ...moved(object.marks, 0, BRACKET_ROOM),
    {
      ...bracket,
      id: 'sds',
      width: buffer.width,
      y: bufferY,
      part: 'sds',
      label: say(
        `a second allocation, the sds (${type}): ${size} bytes`,
        `另一次分配，即 sds（${type}）：${size} 字节`,
      ),
    },
    ...moved(buffer.marks, 0, bufferY),
    ...moved(barMarks(moment, width, say), 0, barY),
  ];
  return { marks: moved(marks, (room - width) / 2, 0), height: barY + BAR_ROOM - 10 };
}
