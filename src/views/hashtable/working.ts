/** The sum that picks a bucket, as a row of boxes above the tables. */
import type { HashtableWindow } from '@keyscope/engine/types/shared-windows';
import type { Cell, Mark, Scene } from '../kit/marks.ts';
import { binary, show, textWidth } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';

type Term = Pick<Cell, 'label' | 'note' | 'tone' | 'state' | 'part' | 'detail'>;

const HEIGHT = 38;
const SIZE = 13;

function termsOf({ event, history, window }: Moment<HashtableWindow>, say: Pane['say']): Term[] {
  const latest = event.kind === 'key.after' ? (history.at(-1)?.event ?? event) : event;
  const sizeOf = (table: number): number => window.dict.tables[table].extent.total;
  if (latest.kind === 'dict.scan') {
    const bits = (cursor: number): string => binary(cursor, Math.log2(sizeOf(0)));
    return [
      { label: bits(latest.cursor), note: `${say('cursor', '游标')} ${latest.cursor}`, state: 'read', part: 'cursor' },
      { label: '+1', note: say('top bit first', '从高位加'), part: 'cursor' },
      { label: bits(latest.next), note: `${say('next', '下一个')} ${latest.next}`, part: 'cursor' },
    ];
  }
  if (latest.kind !== 'dict.find' && latest.kind !== 'dict.add' && latest.kind !== 'dict.remove') return [];
  const size = sizeOf(latest.table);
  return [
    { label: show(latest.key), tone: 'payload', part: 'hash' },
    {
      label: `${latest.hash}`,
      note: say('hash', '哈希值'),
      part: 'hash',
      detail: say(
        'Hash\nRedis seeds its hash function afresh at each start, so a real server gives other numbers.',
        '哈希值\nRedis 每次启动都会换一个哈希种子，所以真实服务器上的数字会不同。',
      ),
    },
    {
      label: `% ${size} = ${latest.bucket}`,
      note: say('bucket', '桶'),
      tone: 'link',
      state: 'read',
      part: 'hash bucket',
      detail: `hash & ${size - 1}\n${say('The size is a power of two, so the remainder is just the low bits.', '桶数是 2 的幂，所以取余就是取低位。')}`,
    },
  ];
}

/** It keeps its room through a whole command, so that the tables hold still. */
export function layoutWorking(moment: Moment<HashtableWindow>, { width, say }: Pane): Scene {
  const terms = termsOf(moment, say);
  const link = width < 480 ? 16 : 36;
  const widths = terms.map(({ label = '', note = '' }) =>
    Math.min(220, Math.max(textWidth(label, SIZE), textWidth(note, 11)) + 16),
  );
  const total = widths.reduce((sum, one) => sum + one + link, -link);
  const scale = Math.min(1, (width - 2 * link) / (total - 2 * link));
  let x = Math.max(0, (width - total) / 2);
  const marks = terms.flatMap((term, index): Mark[] => {
    const id = `working:${index}`;
    const box: Mark = {
      kind: 'cell',
      id,
      ...term,
      x,
      y: 0,
      width: widths[index] * scale,
      height: HEIGHT,
      size: SIZE * Math.max(0.75, scale),
    };
    const arrow: Mark = {
      kind: 'arrow',
      id,
      from: { x: x - link + 2, y: HEIGHT / 2 },
      to: { x: x - 3, y: HEIGHT / 2 },
      part: term.part,
    };
    x += box.width + link;
    return index === 0 ? [box] : [arrow, box];
  });
  const atRest = moment.event.kind === 'key.after' && marks.length === 0;
  return { marks, height: atRest ? 0 : HEIGHT + 12 };
}
