import {
  FEW_ITEMS,
  type QuicklistNodeWindow,
  type QuicklistWindow,
} from '@keyscope/engine/structures/quicklist-window';
import { clamp } from '../../design/clamp.ts';
import { identities } from '../kit/arrange.ts';
import { figure } from '../kit/format.ts';
import type { Mark, Rect, Scene } from '../kit/marks.ts';
import { show, textWidth } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { freedNode, nodeStates } from './activity.ts';
import { NODE_HEIGHT, nodeMarks } from './node.ts';

const TOP = 28;
const LINK_GAP = 22;
const HIDDEN_WIDTH = 42;
const NODE_WIDTH = { least: 92, most: 240 };

export interface ChainScene extends Scene {
  readonly openPlace: Rect | undefined;
}

/** Where nodes hold only a few items, wide enough to read each. */
function wantedWidth({ nodes, limit }: QuicklistWindow): number {
  if (limit.items > FEW_ITEMS) return NODE_WIDTH.least;
  const widest = Math.max(0, ...nodes.flatMap(({ items }) => items.map((item) => textWidth(show(item), 11))));
  return clamp(limit.items * (widest + 5) + 10, NODE_WIDTH.least, NODE_WIDTH.most);
}

/** As many nodes as fit, the open one among them. The start snaps, so that the row holds still during a walk. */
function nodesThatFit(
  nodes: readonly QuicklistNodeWindow[],
  window: QuicklistWindow,
  width: number,
): QuicklistNodeWindow[] {
  const fitting = (room: number): number =>
    Math.max(2, Math.floor((room + LINK_GAP) / (wantedWidth(window) + LINK_GAP)));
  if (nodes.length >= window.nodeCount && nodes.length <= fitting(width)) return [...nodes];
  const count = Math.min(nodes.length, fitting(width - 2 * (HIDDEN_WIDTH + LINK_GAP)));
  const open = nodes.findIndex(({ id }) => id === window.open?.id);
  const from = clamp(Math.floor((open - 1) / (count - 1)) * (count - 1), 0, nodes.length - count);
  return nodes.slice(from, from + count);
}

/** The two pointers across the gap that ends at `x`. */
function links(id: string, x: number): Mark[] {
  const [left, right, y] = [x - LINK_GAP + 1, x - 1, TOP + NODE_HEIGHT / 2];
  const common = { kind: 'arrow', tone: 'link', part: 'link' } as const;
  return [
    { ...common, id: `next:${id}`, from: { x: left, y: y - 7 }, to: { x: right, y: y - 7 } },
    { ...common, id: `prev:${id}`, from: { x: right, y: y + 7 }, to: { x: left, y: y + 7 } },
  ];
}

function hidden(id: string, x: number, count: number, open: number, say: Pane['say']): Mark {
  const place = { x, y: TOP + 16, width: HIDDEN_WIDTH, height: NODE_HEIGHT - 32 };
  const note = say(count === 1 ? 'node' : 'nodes', '个节点');
  return { kind: 'cell', id, ...place, tone: 'spare', label: figure(count), note, size: 12, opens: { open } };
}

/** Over a node: which end of the list it is, or else the index of its first item. */
function heading({ id, index, firstItem }: QuicklistNodeWindow, nodeCount: number, place: Rect): Mark[] {
  const ends = [...(index === 0 ? ['head'] : []), ...(index === nodeCount - 1 ? ['tail'] : [])];
  const along = (share: number): number => place.x + place.width * share;
  if (ends.length === 0)
    return [
      {
        kind: 'text',
        id: `first:${id}`,
        x: place.x + 2,
        y: TOP - 10,
        text: `[${firstItem}] →`,
        style: 'note',
        part: 'index',
      },
    ];
  return ends.map((end, turn) => ({
    kind: 'pointer',
    id: end,
    label: end,
    x: along((turn + 0.5) / ends.length),
    y: TOP - 1,
    side: 'above',
    tone: 'header',
    part: end,
  }));
}

export function layoutChain(moment: Moment<QuicklistWindow>, { width, say }: Pane): ChainScene {
  const { window } = moment;
  const freed = freedNode(moment);
  const all = freed ? window.nodes.toSpliced(Math.max(0, freed.index - window.nodes[0].index), 0, freed) : window.nodes;
  const nodes = nodesThatFit(all, window, width);
  const live = nodes.filter((node) => node !== freed);
  const before = live[0]?.index ?? 0;
  const after = window.nodeCount - before - live.length;
  const sides = ((before > 0 ? 1 : 0) + (after > 0 ? 1 : 0)) * (HIDDEN_WIDTH + LINK_GAP);
  const pitch = Math.min(NODE_WIDTH.most + LINK_GAP, (width - sides + LINK_GAP) / Math.max(1, nodes.length));

  const states = nodeStates(moment);
  const identify = identities();
  const marks: Mark[] = [];
  let openPlace: Rect | undefined;
  let x = (width - sides - nodes.length * pitch + LINK_GAP) / 2;
  if (before > 0) {
    marks.push(hidden('before', x, before, before - 1, say));
    x += HIDDEN_WIDTH + LINK_GAP;
  }
  nodes.forEach((node, turn) => {
    const place = { x, y: TOP, width: pitch - LINK_GAP, height: NODE_HEIGHT };
    if (turn > 0 || before > 0) marks.push(...links(`${node.id}`, x));
    marks.push(
      ...nodeMarks(
        node,
        { place, state: node === freed ? 'freed' : states.get(node.id), limit: window.limit, identify },
        say,
      ),
    );
    if (node !== freed) marks.push(...heading(node, window.nodeCount, place));
    if (node.id === window.open?.id) openPlace = place;
    x += pitch;
  });
  if (after > 0) marks.push(...links('after', x), hidden('after', x, after, before + live.length, say));
  return { marks, openPlace, height: TOP + NODE_HEIGHT };
}
