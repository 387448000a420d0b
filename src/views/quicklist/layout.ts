import type { ListpackEntryWindow } from '@keyscope/engine/structures/listpack-window';
import type { QuicklistNodeWindow, QuicklistWindow } from '@keyscope/engine/structures/quicklist-window';
import { largestThatFits } from '../kit/arrange.ts';
import { BYTE_WIDTHS, layoutBlocks, type Block } from '../kit/blocks.ts';
import { figure } from '../kit/format.ts';
import { moved, type Mark, type Scene } from '../kit/marks.ts';
import { show } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { isWalk } from '../listpack/activity.ts';
import { entryBlocks, framed, type EntryLook } from '../listpack/blocks.ts';
import { openEntryStates } from './activity.ts';
import { layoutChain } from './chain.ts';

const DROP = 22;
const PADDING = 8;
const TITLE_ROOM = 28;

function contentBlocks(
  moment: Moment<QuicklistWindow>,
  node: QuicklistNodeWindow,
  say: Pane['say'],
): (readonly Block[])[] {
  const { listpack, item } = moment.window.open!;
  if (!listpack) {
    const field = { name: 'data', bytes: item!, asText: true, tone: 'payload', part: 'data' } as const;
    return [[{ id: 'plain', title: show(item!), note: `[${node.firstItem}]`, part: 'plain', fields: [field] }]];
  }
  const states = openEntryStates(moment);
  const lookOf = ({ index, offset }: ListpackEntryWindow): EntryLook => ({
    note: `[${node.firstItem + index}]`,
    part: 'item',
    state: states.get(offset),
  });
  return framed(
    listpack,
    entryBlocks(listpack, lookOf, say).map((block) => [block]),
    say,
  );
}

function titleOf({ index, plain, compressedSize }: QuicklistNodeWindow, say: Pane['say']): string {
  const name = figure(index);
  if (compressedSize !== undefined)
    return say(`Node ${name}, as it would be once unpacked`, `节点 ${name} 解压后的样子`);
  return plain
    ? say(`Node ${name}: the item’s bytes alone`, `节点 ${name}：只有元素本身的字节`)
    : say(`The listpack of node ${name}`, `节点 ${name} 的 listpack`);
}

/** The chain above, and beneath it the open node's bytes. */
export function layoutQuicklist(moment: Moment<QuicklistWindow>, pane: Pane): Scene {
  const { width, say } = pane;
  const chain = layoutChain(moment, pane);
  const node = moment.window.nodes.find(({ id }) => id === moment.window.open?.id);
  if (!node || !chain.openPlace) return chain;

  const top = chain.height + DROP;
  const x = chain.openPlace.x + chain.openPlace.width / 2;
  const groups = contentBlocks(moment, node, say);
  return largestThatFits(pane, BYTE_WIDTHS.slice(1), (byteWidth) => {
    const blocks = layoutBlocks(groups, width - 2 * PADDING, byteWidth, 12);
    const height = TITLE_ROOM + blocks.height + PADDING;
    const marks: Mark[] = [
      ...chain.marks,
      { kind: 'arrow', id: 'opened', from: { x, y: chain.height }, to: { x, y: top }, tone: 'link', part: 'listpack' },
      {
        kind: 'cell',
        id: 'opened',
        x: 0,
        y: top,
        width,
        height,
        hollow: true,
        radius: 8,
        tone: 'link',
        part: 'listpack',
      },
      {
        kind: 'text',
        id: 'opened',
        x: PADDING + 2,
        y: top + 14,
        text: titleOf(node, say),
        style: 'note',
        part: 'listpack',
      },
      ...moved(
        blocks.marks.map((mark) => ({ ...mark, id: `${node.id}/${mark.id}` })),
        PADDING,
        top + TITLE_ROOM,
      ),
    ];
    return { marks, height: top + height, cuts: isWalk(moment) };
  });
}
