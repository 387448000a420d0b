import { FEW_ITEMS, type QuicklistNodeWindow } from '@keyscope/engine/structures/quicklist-window';
import type { NodeLimit } from '@keyscope/engine/structures/quicklist';
import { counted } from '../../i18n/format.ts';
import { byteSize, figure } from '../kit/format.ts';
import type { Cell, Mark, Rect, State } from '../kit/marks.ts';
import { abridge, show } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

export const NODE_HEIGHT = 74;
const HEADING_HEIGHT = 40;
const INSET = 5;

export interface NodeLook {
  readonly place: Rect;
  readonly state: State | undefined;
  readonly limit: NodeLimit;
  /** Gives an item an id that follows it from node to node. */
  readonly identify: (name: string) => string;
}

function detailOf(node: QuicklistNodeWindow, say: Pane['say']): string {
  const [index, first, last, size] = [node.index, node.firstItem, node.firstItem + node.count - 1, node.size].map(
    figure,
  );
  const lines = [
    say(`Node ${index}`, `节点 ${index}`),
    node.plain
      ? say(
          `Item ${first} alone, ${size} bytes with no listpack around it.`,
          `只存下标 ${first} 这一个元素，${size} 字节，不套 listpack。`,
        )
      : say(
          `${node.count === 1 ? `Item ${first}` : `Items ${first} to ${last}`}, in a listpack of ${size} bytes.`,
          `下标 ${node.count === 1 ? first : `${first} 到 ${last}`} 的元素，listpack 共 ${size} 字节。`,
        ),
  ];
  if (node.compressedSize !== undefined) {
    const packed = figure(node.compressedSize);
    lines.push(say(`Stored with LZF in ${packed} bytes.`, `经 LZF 压缩后只占 ${packed} 字节。`));
  }
  return lines.join('\n');
}

/** A slot for each item that the node may hold. */
function slots(node: QuicklistNodeWindow, bar: Rect, { limit, identify }: NodeLook): Cell[] {
  const count = Math.max(limit.items, node.count);
  const width = bar.width / count;
  return Array.from({ length: count }, (_, slot): Cell => {
    const item = node.items.at(slot);
    const box = { kind: 'cell', ...bar, x: bar.x + slot * width, width, radius: 3, size: 11 } as const;
    return item
      ? { ...box, id: `item:${identify(item.head)}`, tone: 'payload', part: 'data', label: show(item) }
      : { ...box, id: `slot:${node.id}:${slot}`, tone: 'spare', part: 'room' };
  });
}

/** A bar as full as the node is, with what it holds written across it. */
function fillBar(node: QuicklistNodeWindow, bar: Rect, { limit }: NodeLook): Mark[] {
  const { id, size, count, items, compressedSize } = node;
  const full = Math.min(1, Math.max(size / limit.bytes, count / limit.items));
  const width = Math.max(3, bar.width * full * ((compressedSize ?? size) / size));
  const room = bar.width - 8;
  const ends = (): string => items.map((item) => abridge(show(item), (room - 25) / 2, 11)).join(' – ');
  const text =
    compressedSize === undefined
      ? count > FEW_ITEMS
        ? ends()
        : items.map(show).join(' ')
      : `LZF ${byteSize(compressedSize)}`;
  const fill =
    compressedSize === undefined
      ? ({ tone: 'payload', part: 'data' } as const)
      : ({ tone: 'length', part: 'compressed' } as const);
  const [x, y] = [bar.x + bar.width / 2, bar.y + bar.height / 2];
  return [
    { kind: 'cell', id: `room:${id}`, ...bar, radius: 3, tone: 'spare', part: 'room' },
    { kind: 'cell', id: `fill:${id}`, ...bar, width, radius: 3, ...fill },
    {
      kind: 'text',
      id: `fill:${id}`,
      x,
      y,
      text,
      size: 11,
      anchor: 'middle',
      style: 'data',
      maxWidth: room,
      part: fill.part,
    },
  ];
}

export function nodeMarks(node: QuicklistNodeWindow, look: NodeLook, say: Pane['say']): Mark[] {
  const { place, state, limit } = look;
  const id = `node:${node.id}`;
  const bar = {
    x: place.x + INSET,
    y: place.y + HEADING_HEIGHT + 2,
    width: place.width - 2 * INSET,
    height: NODE_HEIGHT - HEADING_HEIGHT - INSET - 2,
  };
  const hasSlots = Math.max(limit.items, node.count) <= FEW_ITEMS && !node.plain && node.compressedSize === undefined;
  const centred = {
    kind: 'text',
    x: place.x + place.width / 2,
    anchor: 'middle',
    maxWidth: place.width - 6,
    part: 'node',
  } as const;
  const title = node.plain
    ? say('plain node', 'plain 节点')
    : say(counted(node.count, 'item'), `${figure(node.count)} 个元素`);
  const opens = state === 'freed' ? undefined : { open: node.index };
  const marks: Mark[] = [
    {
      kind: 'cell',
      id,
      ...place,
      tone: 'link',
      state,
      part: node.plain ? 'node plain' : 'node',
      detail: detailOf(node, say),
    },
    { ...centred, id, y: place.y + 14, text: title, style: 'title' },
    { ...centred, id: `${id}:size`, y: place.y + 31, text: byteSize(node.size), style: 'note' },
    ...(hasSlots ? slots(node, bar, look) : fillBar(node, bar, look)),
  ];
  return marks.map((mark) => ({ ...mark, opens }));
}
