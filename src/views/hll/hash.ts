import type { Observation } from '@keyscope/engine/structures/hll';
import { INDEX_BITS, MAX_RANK } from '@keyscope/engine/structures/hll-format';
import { clamp } from '../kit/arrange.ts';
import { figure } from '../kit/format.ts';
import type { Mark, MarkBase, Point } from '../kit/marks.ts';
import { binary, quote } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

/** How much of an element's story has been told. */
export type Stage = 'hash' | 'index' | 'rank' | 'outcome';

const BITS_Y = 20;
const BITS_HEIGHT = 26;
const NARROWEST_BIT = 11;
const GAP = 5;

export function hashBits({ hash }: Observation): string {
  return binary(hash.high >>> 0, 32) + binary(hash.low >>> 0, 32);
}

/** The hash, cut into what is ignored, the run of zeros with the 1 that ends it, and the register's number. */
export function hashMarks(seen: Observation, stage: Stage, { width, say }: Pane): { marks: Mark[]; indexFoot: Point } {
  const { element, index, rank } = seen;
  const all = hashBits(seen);
  const runBits = Math.min(rank, MAX_RANK - 1);
  const shown = clamp(Math.floor(width / NARROWEST_BIT) - 1, INDEX_BITS + runBits, all.length);
  const bitWidth = Math.min(17, (width - 2 * GAP) / shown);
  const left = (width - shown * bitWidth) / 2 - GAP;
  const hasIndex = stage !== 'hash';
  const hasRank = hasIndex && stage !== 'index';
  const rest = all.slice(-shown, -INDEX_BITS - runBits);
  const runX = left + rest.length * bitWidth + GAP;
  const indexX = runX + runBits * bitWidth + GAP;

  const strip = (id: string, x: number, bits: string, look: Omit<MarkBase, 'id'>): Mark => ({
    kind: 'strip', id: `hash:${id}`, x, y: BITS_Y, cellWidth: bitWidth, height: BITS_HEIGHT, cells: Array.from(bits, (label) => ({ label })), ...look,
  });
  const whose = shown < all.length ? say(`lowest ${shown} bits of the hash of`, `的哈希，最低 ${shown} 位`) : say('64-bit hash of', '的 64 位哈希');
  const marks: Mark[] = [
    { kind: 'text', id: 'hash:title', x: left, y: 7, maxWidth: width - left, size: 12, style: 'title', part: 'hash', text: say(`${whose} ${quote(element)}`, `${quote(element)}${whose}`) },
    strip('run', hasRank ? runX : runX + (hasIndex ? -GAP : 0), all.slice(-INDEX_BITS - runBits, -INDEX_BITS), {
      part: 'hash zeros', tone: hasRank ? 'length' : 'plain', state: stage === 'rank' ? 'read' : undefined,
    }),
    strip('index', hasIndex ? indexX : indexX - GAP, all.slice(-INDEX_BITS), {
      part: 'hash index', tone: hasIndex ? 'header' : 'plain', state: stage === 'index' ? 'read' : undefined,
    }),
  ];
  if (rest) marks.unshift(strip('rest', hasIndex ? left : left + GAP, rest, { part: 'hash', state: hasRank ? 'faint' : undefined }));

  const under = { kind: 'bracket', y: BITS_Y + BITS_HEIGHT + 1, side: 'below' } as const;
  const indexWidth = INDEX_BITS * bitWidth;
  if (hasIndex) {
    marks.push({ ...under, id: 'hash:index', x: indexX, width: indexWidth, tone: 'header', part: 'index', label: say(`register ${figure(index)}`, `寄存器 ${figure(index)}`) });
  }
  if (hasRank) {
    const zeros = rank - 1;
    marks.push({ ...under, id: 'hash:run', x: runX, width: runBits * bitWidth, tone: 'length', part: 'zeros', label: say(`${zeros} ${zeros === 1 ? 'zero' : 'zeros'} → ${rank}`, `${zeros} 个 0 → ${rank}`) });
  }
  return { marks, indexFoot: { x: indexX + indexWidth / 2, y: BITS_Y + BITS_HEIGHT + 26 } };
}
