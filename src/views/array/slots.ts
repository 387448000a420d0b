import type { Int64 } from '@keyscope/engine/base/int64';
import type { Text } from '@keyscope/engine/base/text';
import type { SlotForm } from '@keyscope/engine/types/array/element';
import type { ArraySlot, ArrayWindow } from '@keyscope/engine/types/array/trace';
import { figure } from '../kit/format.ts';
import type { Cell, Scene, State } from '../kit/marks.ts';
import { show } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';

const GAP = 4;
const OFFSET_HEIGHT = 20;
const NARROWEST = 52;
const WIDEST = 96;

const FORMS: Record<SlotForm, Text> = {
  integer: { en: 'An integer, held in the slot itself', zh: '整数，直接放在槽位里' },
  float: { en: 'A float, held in the slot itself', zh: '浮点数，直接放在槽位里' },
  short: { en: 'Up to 7 bytes, held in the slot itself', zh: '不超过 7 字节，直接放在槽位里' },
  pointer: { en: 'The slot points to a separate string', zh: '槽位里是指针，字符串另行分配' },
};

/** What this command has done to each index so far. */
function activity({ history, event }: Moment<ArrayWindow>): Map<Int64 | undefined, State> {
  const states = new Map<Int64 | undefined, State>();
  for (const step of [...history.map((frame) => frame.event), event]) {
    if (step.kind === 'array.write') states.set(step.index, 'written');
    if (step.kind === 'array.delete') states.set(step.index, 'freed');
    if (step.kind === 'array.read' || step.kind === 'array.visit')
      states.set(step.index, step === event ? 'read' : 'visited');
  }
  return states;
}

function detailOf({ index, offset, value, form }: ArraySlot, { say }: Pane): string {
  if (index === undefined) return say('Room for one more element', '还能再放一个元素');
  const place = say(`Index ${figure(index)}, offset ${offset}`, `下标 ${figure(index)}，偏移 ${offset}`);
  if (!value || !form) return `${place}\n${say('Empty, and still 8 bytes', '空着，也占 8 字节')}`;
  return `${place}\n${show(value)}\n${say(FORMS[form].en, FORMS[form].zh)}`;
}

/** Ids go by index, so that elements spread out to their places when a slice turns dense. */
export function layoutSlots(moment: Moment<ArrayWindow>, pane: Pane, height: number): Scene {
  const { slots, open, next } = moment.window;
  const states = activity(moment);
  const lead = open?.dense ? 0 : OFFSET_HEIGHT;
  const columns = Math.min(slots.length, open?.dense ? 8 : Math.floor(pane.width / NARROWEST));
  const pitch = Math.min(WIDEST, pane.width / columns);
  const left = (pane.width - columns * pitch + GAP) / 2;
  const marks = slots.flatMap((slot, i): Cell[] => {
    const { index, offset, value } = slot;
    const isNext = index === next && next !== 0;
    const id = `${index ?? `room ${i}`}`;
    const y = Math.floor(i / columns) * (lead + height + GAP);
    const box = {
      kind: 'cell',
      x: left + (i % columns) * pitch,
      width: pitch - GAP,
      size: 12,
      detail: detailOf(slot, pane),
    } as const;
    const place = index === undefined ? undefined : id.length * 6.5 < pitch - 16 ? id : `+${offset}`;
    const cell: Cell = {
      ...box,
      id: `slot:${id}`,
      part: `${value ? 'element' : 'hole'}${isNext ? ' cursor' : ''}`,
      tone: value ? 'payload' : 'spare',
      state: states.get(index),
      label: value ? show(value) : ' ',
      note: isNext ? `→${place}` : place,
      y: y + lead,
      height,
    };
    if (lead === 0) return [cell];
    const tone = value ? 'length' : 'spare';
    return [{ ...box, id: `offset:${id}`, part: 'offset', tone, label: offset?.toString(), y, height: lead }, cell];
  });
  return { marks, height: Math.ceil(slots.length / columns) * (lead + height + GAP) - GAP };
}
