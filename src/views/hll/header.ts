import { CACHE_AT, ENCODING_AT } from '@keyscope/engine/structures/hll-format';
import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { figure } from '../kit/format.ts';
import type { Mark, State } from '../kit/marks.ts';
import { byteCells, truncate } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

const Y = 20;
const HEIGHT = 26;

/** The first 16 bytes of the string. `state` is what is happening to the count that they remember. */
export function headerMarks(
  { header, cached, storage }: HllWindow,
  state: State | undefined,
  { width, say }: Pane,
): Mark[] {
  const cellWidth = Math.min(30, width / header.length);
  const left = (width - header.length * cellWidth) / 2;
  const fields = [
    {
      from: 0,
      to: ENCODING_AT,
      label: say('signature', '标识'),
      detail: say('These four letters mark a string as a HyperLogLog.', '这四个字母表明该字符串是 HyperLogLog。'),
    },
    {
      from: ENCODING_AT,
      to: CACHE_AT,
      label: storage.encoding,
      detail: say(
        '1 for sparse or 0 for dense, then three unused bytes.',
        '1 表示稀疏，0 表示稠密；其后 3 个字节未使用。',
      ),
    },
    {
      from: CACHE_AT,
      to: header.length,
      label:
        cached === undefined
          ? say('cached count: stale', '缓存的基数：已失效')
          : say(`cached count: ${figure(cached)}`, `缓存的基数：${figure(cached)}`),
      detail: say(
        'PFCOUNT leaves its answer here. A write sets the top bit, so that the next PFCOUNT works it out again.',
        'PFCOUNT 把结果存在这里。写入会把最高位置 1，下次 PFCOUNT 就会重新计算。',
      ),
    },
  ];
  const marks = fields.flatMap(({ from, to, label, detail }): Mark[] => {
    const isCache = from === CACHE_AT;
    const common = {
      id: `header:${from}`,
      x: left + from * cellWidth,
      tone: isCache ? 'length' : 'header',
      part: isCache ? 'header cache' : 'header',
    } as const;
    const cells = byteCells(header.slice(from, to), from === 0).map((cell) => ({ label: cell.label }));
    return [
      {
        ...common,
        kind: 'strip',
        y: Y,
        cellWidth,
        height: HEIGHT,
        cells,
        detail: `${label}\n${detail}`,
        state: isCache ? state : undefined,
      },
      {
        ...common,
        kind: 'bracket',
        x: common.x + 2,
        y: Y + HEIGHT + 1,
        width: (to - from) * cellWidth - 4,
        side: 'below',
        label: truncate(label, (to - from) * cellWidth, 11, 'sans'),
      },
    ];
  });
  return [
    {
      kind: 'text',
      id: 'header:title',
      x: left,
      y: 7,
      size: 12,
      style: 'title',
      part: 'header',
      text: say('16-byte header', '16 字节的头部'),
    },
    ...marks,
  ];
}
