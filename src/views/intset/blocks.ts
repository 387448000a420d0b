import type { IntsetMemberWindow } from '@keyscope/engine/structures/intset-window';
import type { Block } from '../kit/blocks.ts';
import { figure } from '../kit/format.ts';
import type { State } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

export function memberBlock(
  { index, offset, value, bytes }: IntsetMemberWindow,
  say: Pane['say'],
  state?: State,
): Block {
  const detail = `${value}\n${say(
    `Member ${figure(index)}, at byte ${figure(offset)}: a ${bytes.length * 8}-bit integer, low byte first.`,
    `第 ${figure(index)} 个成员，偏移 ${figure(offset)}：${bytes.length * 8} 位整数，低字节在前。`,
  )}`;
  const faint = state === 'faint' ? state : undefined;
  const field = { name: 'bytes', bytes, tone: 'payload', part: 'data', detail, state: faint } as const;
  return { id: `member:${value}`, title: value, note: `[${index}]`, state, part: 'member', fields: [field] };
}
