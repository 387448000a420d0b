import type { Observation } from '@keyscope/engine/structures/hll';
import { INDEX_BITS, MAX_RANK } from '@keyscope/engine/structures/hll-format';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { moved, type Cell, type Mark, type MarkBase, type Point } from '../kit/marks.ts';
import { binary, quote, textWidth } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

/** How much of an element's story has been told. */
export type Stage = 'hash' | 'index' | 'rank' | 'outcome';

const BITS_Y = 18;
const BITS_HEIGHT = 30;
const PADDING = 12;
const GAP = 4;
/** The ignored bits may be abridged to this many. */
const FEWEST_IGNORED = 8;

/** The hash, cut into what is ignored, the run of zeros with the 1 that ends it, and the register's number. */
export function hashMarks(seen: Observation, stage: Stage, { width, say }: Pane): { marks: Mark[]; indexFoot: Point } {
  const { element, hash, index, rank } = seen;
  const all = binary(hash.high >>> 0, 32) + binary(hash.low >>> 0, 32);
  const usedBits = INDEX_BITS + Math.min(rank, MAX_RANK - 1);
  const room = width - 3 * PADDING - 2 * GAP;
  const sizeFor = (bits: number): number => room / textWidth('0'.repeat(bits), 1);
  const size = Math.min(20, Math.max(sizeFor(all.length), Math.min(14, sizeFor(usedBits + FEWEST_IGNORED))));
  const hasIndex = stage !== 'hash';
  const hasRank = hasIndex && stage !== 'index';

  const box = (id: string, right: number, label: string, look: Omit<MarkBase, 'id'>): Cell => {
    const wide = Math.min(right, textWidth(label, size) + PADDING);
    return {
      kind: 'cell',
      id: `hash:${id}`,
      x: right - wide,
      y: BITS_Y,
      width: wide,
      height: BITS_HEIGHT,
      size,
      label,
      ...look,
    };
  };
  const indexBox = box('index', width, all.slice(-INDEX_BITS), {
    part: 'hash index',
    tone: hasIndex ? 'header' : 'plain',
    state: stage === 'index' ? 'read' : undefined,
  });
  const runBox = box('run', indexBox.x - GAP, all.slice(-usedBits, -INDEX_BITS), {
    part: 'hash zeros',
    tone: hasRank ? 'length' : 'plain',
    state: stage === 'rank' ? 'read' : undefined,
  });
  const restBox = box('rest', runBox.x - GAP, all.slice(0, -usedBits), {
    part: 'hash',
    state: hasRank ? 'faint' : undefined,
  });
  const text = say(`64-bit hash of ${quote(element)}`, `${quote(element)}的 64 位哈希`);
  const marks: Mark[] = [
    {
      kind: 'text',
      id: 'hash:title',
      x: restBox.x,
      y: 6,
      maxWidth: width - restBox.x,
      size: 12,
      style: 'title',
      part: 'hash',
      text,
    },
    restBox,
    runBox,
    indexBox,
  ];

  const bracket = ({ id, x, width: wide, tone, part }: Cell, label: string): Mark => ({
    kind: 'bracket',
    id,
    x,
    y: BITS_Y + BITS_HEIGHT + 1,
    width: wide,
    side: 'below',
    tone,
    part,
    label,
  });
  const zeros = rank - 1;
  if (hasIndex) marks.push(bracket(indexBox, say(`register ${figure(index)}`, `寄存器 ${figure(index)}`)));
  if (hasRank) marks.push(bracket(runBox, say(`${counted(zeros, 'zero')} → ${rank}`, `${zeros} 个 0 → ${rank}`)));
  const shift = -restBox.x / 2;
  return {
    marks: moved(marks, shift, 0),
    indexFoot: { x: shift + indexBox.x + indexBox.width / 2, y: BITS_Y + BITS_HEIGHT + 25 },
  };
}
