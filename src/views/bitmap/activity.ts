import type { TraceEvent } from '@keyscope/engine/inspect/frame';
import type { FieldType } from '@keyscope/engine/types/string/bitmap';
import { figure } from '../kit/format.ts';
import type { State } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

/** The bits that a step is about, both ends included, and its arithmetic in a line. */
export interface Activity {
  readonly first: number;
  readonly last: number;
  readonly state: State;
  readonly working: string;
  /** Within the range, only bits of this value stand out. */
  readonly only?: number;
}

export function typeName({ signed, width }: FieldType): string {
  return `${signed ? 'i' : 'u'}${width}`;
}

export function activityOf(event: TraceEvent, say: Pane['say']): Activity | undefined {
  switch (event.kind) {
    case 'bit.locate':
    case 'bit.get':
    case 'bit.set': {
      const { offset } = event;
      const [byte, bit] = [figure(Math.floor(offset / 8)), offset % 8];
      const working = say(
        `offset ${figure(offset)} = byte ${byte} × 8 + bit ${bit}`,
        `偏移 ${figure(offset)} = 字节 ${byte} × 8 + 位 ${bit}`,
      );
      return { first: offset, last: offset, state: event.kind === 'bit.set' ? 'written' : 'read', working };
    }
    case 'bit.count': {
      const [first, last, count] = [event.first, event.last, event.count].map(figure);
      return {
        ...event,
        state: 'read',
        only: 1,
        working: say(`ones in bits ${first} to ${last}: ${count}`, `第 ${first} 到 ${last} 位中 1 的个数：${count}`),
      };
    }
    case 'bit.find': {
      const { first, found, bit } = event;
      const working =
        found < 0
          ? say(`no ${bit} in this range`, `范围内没有 ${bit}`)
          : say(`first ${bit}: offset ${figure(found)}`, `第一个 ${bit}：偏移 ${figure(found)}`);
      return { first, last: found < 0 ? event.last : found, state: 'read', only: bit, working };
    }
    case 'bit.field-get':
    case 'bit.field-set': {
      const { offset, type } = event;
      const stored = event.kind === 'bit.field-set' ? event.stored : undefined;
      const value =
        event.kind === 'bit.field-get' ? event.value : `${event.held}${stored === undefined ? '' : ` → ${stored}`}`;
      return {
        first: offset,
        last: offset + type.width - 1,
        state: stored === undefined ? 'read' : 'written',
        working: `${typeName(type)} @ ${figure(offset)}: ${value}`,
      };
    }
    default:
      return undefined;
  }
}
