/** The radix tree on a grid: a column for each byte of the key and a row for each listpack, so shared bytes are tall. */
import type { RaxWindow } from '@keyscope/engine/structures/rax-window';
import type { NodeSummary, StreamPicture } from '@keyscope/engine/types/stream/window';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { byteSize, figure } from '../kit/format.ts';
import { BRACKET_ROOM, type Mark, type Scene, type State } from '../kit/marks.ts';
import { byteCells } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import type { Activity } from './activity.ts';

const KEY_BYTES = 16;
const ARROW = 14;
const LEAST_LEAF_WIDTH = 66;

interface Grid {
  readonly byteWidth: number;
  readonly rowHeight: number;
  /** The row of the listpack that the command found or made, and what it did. */
  readonly active: { readonly row: number; readonly state: State } | undefined;
  readonly say: Pane['say'];
}

function rowsUnder(node: RaxWindow): number {
  return node.kind === 'leaf' ? 1 : node.children.reduce((sum, child) => sum + rowsUnder(child), 0);
}

function detailOf({ kind, text }: RaxWindow, say: Pane['say']): string {
  const size = text.length;
  return kind === 'run'
    ? say(
        `A run of ${counted(size, 'byte')}\nEvery key below has them here, so one tree node stores them once.`,
        `连续 ${size} 个字节\n下面所有的键在这里都相同，所以只用一个树节点存一份。`,
      )
    : say(`A branch with ${size} ways\nThe keys differ in this byte.`, `${size} 路分叉\n各个键在这个字节上不同。`);
}

function treeMarks(node: RaxWindow, firstRow: number, grid: Grid): Mark[] {
  const { byteWidth, rowHeight, active, say } = grid;
  let row = firstRow;
  return node.children.flatMap((child) => {
    const rows = rowsUnder(child);
    const isOnPath = active && active.row >= row && active.row < row + rows;
    const marks: Mark[] = [
      {
        kind: 'strip',
        id: `tree:${child.path}`,
        x: node.path.length * byteWidth,
        y: BRACKET_ROOM + row * rowHeight,
        cellWidth: byteWidth,
        height: rows * rowHeight - 3,
        cells: byteCells(child.path.slice(node.path.length)),
        tone: node.kind === 'run' ? 'plain' : 'link',
        part: `tree ${node.kind}`,
        state: isOnPath && active.state === 'read' ? 'read' : undefined,
        detail: detailOf(node, say),
      },
      ...treeMarks(child, row, grid),
    ];
    row += rows;
    return marks;
  });
}

function leafDetail({ id, live, deleted, bytes }: NodeSummary, say: Pane['say']): string {
  return say(
    `Listpack from ${id}\n${figure(live)} live and ${figure(deleted)} deleted, in ${figure(bytes)} bytes.`,
    `从 ${id} 开始的 listpack\n有效消息 ${figure(live)} 条，已删除 ${figure(deleted)} 条，共 ${figure(bytes)} 字节。`,
  );
}

export function layoutTree(window: StreamPicture, activity: Activity, { width, say }: Pane, rowHeight: number): Scene {
  const { nodes, nodeCount } = window;
  const byteWidth = clamp((width - ARROW) * 0.044, Math.min(19, (width - ARROW - LEAST_LEAF_WIDTH) / KEY_BYTES), 34);
  const keyWidth = KEY_BYTES * byteWidth;
  const leaf = { x: keyWidth + ARROW, width: width - keyWidth - ARROW, height: rowHeight - 3 };
  const isWide = leaf.width > 120;
  const row = nodes.findLastIndex(({ id }) => activity.nodes.has(id));
  const active = row < 0 ? undefined : { row, state: activity.nodes.get(nodes[row].id)! };
  const halves = [say('id: milliseconds', 'ID：毫秒'), say('id: sequence', 'ID：序号')];
  const range = `${figure(nodes[0].rank + 1)}–${figure(nodes.at(-1)!.rank + 1)} / ${figure(nodeCount)}`;
  const heading = nodes.length === nodeCount ? 'listpack' : isWide ? `listpack ${range}` : `× ${figure(nodeCount)}`;

  const marks: Mark[] = [
    ...halves.map((label, half): Mark => ({
      kind: 'bracket',
      id: `half:${half}`,
      x: (half * keyWidth) / 2 + 2,
      y: BRACKET_ROOM - 1,
      width: keyWidth / 2 - 4,
      label,
      side: 'above',
      part: 'tree',
    })),
    {
      kind: 'text',
      id: 'leaves',
      x: width,
      y: BRACKET_ROOM - 12,
      text: heading,
      anchor: 'end',
      style: 'note',
      part: 'node',
    },
    ...treeMarks(window.tree, 0, { byteWidth, rowHeight, active, say }),
    ...nodes.flatMap((node, index): Mark[] => {
      const y = BRACKET_ROOM + index * rowHeight;
      const middle = y + leaf.height / 2;
      const count = say(counted(node.live, 'entry', 'entries'), `${figure(node.live)} 条`);
      const id = `node:${node.id}`;
      return [
        {
          kind: 'arrow',
          id,
          from: { x: keyWidth, y: middle },
          to: { x: leaf.x, y: middle },
          tone: 'link',
          part: 'tree',
        },
        {
          kind: 'cell',
          id,
          ...leaf,
          y,
          label: leaf.width > 160 ? `${count} · ${byteSize(node.bytes)}` : leaf.width > 80 ? count : figure(node.live),
          size: 11,
          tone: node.id === window.open?.id ? 'header' : 'plain',
          state: activity.nodes.get(node.id),
          part: 'node',
          detail: leafDetail(node, say),
          opens: { open: node.rank },
        },
      ];
    }),
  ];
  return { marks, height: BRACKET_ROOM + nodes.length * rowHeight };
}
