/** During a conversion: one row of the compact structure that entries are leaving. */
import type { Preview } from '@keyscope/engine/base/bytes';
import type { HashtableWindow } from '@keyscope/engine/types/shared-windows';
import { hiddenBlock, layoutBlocks, type Block } from '../kit/blocks.ts';
import { moved, type Mark, type Point, type Scene } from '../kit/marks.ts';
import { show } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import { memberBlock } from '../intset/blocks.ts';
import { entryBlocks } from '../listpack/blocks.ts';

type Source = NonNullable<HashtableWindow['source']>;

export interface SourceScene extends Scene {
  /** Where the entry that this step moves was. */
  readonly leaving?: Point;
}

interface Elements {
  readonly groups: readonly Block[][];
  /** How many elements come before the first group, and how many there are in all. */
  readonly before: number;
  readonly total: number;
}

const TITLE_ROOM = 18;
const BYTE_WIDTH = 20;
const LONGEST_FIELD = 8;

function elementsOf(source: Source, say: Pane['say']): Elements {
  if (source.view === 'intset') {
    const groups = source.members.map((member) => [memberBlock(member, say)]);
    return { groups, before: source.extent.from, total: source.extent.total };
  }
  const { listpack, columns } = source;
  const blocks = entryBlocks(listpack, () => ({}), say);
  const size = columns.length;
  return {
    groups: Array.from({ length: blocks.length / size }, (_, index) => blocks.slice(index * size, (index + 1) * size)),
    before: (listpack.entries[0]?.index ?? 0) / size,
    total: listpack.count / size,
  };
}

export function layoutSource(source: Source, moving: Preview | undefined, { width, say }: Pane): SourceScene {
  const { groups, before, total } = elementsOf(source, say);
  const current = moving ? groups.findIndex(([first]) => first.title === show(moving)) : -1;
  const looks = groups.map((group, index) =>
    group.map((block): Block => {
      if (index === current) return { ...block, state: 'read' };
      return index < current
        ? { ...block, fields: block.fields.map((field) => ({ ...field, state: 'faint' })) }
        : block;
    }),
  );
  // The most elements to a page that still make one row.
  for (let count = Math.max(1, groups.length); ; count--) {
    const first = Math.floor(Math.max(0, current) / count) * count;
    const page = looks.slice(first, first + count);
    const hidden = [hiddenBlock('before', before + first), hiddenBlock('after', total - before - first - page.length)];
    const scene = layoutBlocks(
      count > 1 ? [...hidden[0], ...page, ...hidden[1]] : page,
      width,
      BYTE_WIDTH,
      LONGEST_FIELD,
    );
    if (count > 1 && new Set([...scene.places.values()].map((place) => place.y)).size > 1) continue;
    const place = scene.places.get(groups[current]?.[0].id);
    const text = say(`The old ${source.view}`, `原来的 ${source.view}`);
    const title: Mark = {
      kind: 'text',
      id: 'source',
      text,
      x: width / 2,
      y: 8,
      anchor: 'middle',
      style: 'title',
      part: 'source',
    };
    return {
      marks: [title, ...moved(scene.marks, 0, TITLE_ROOM)],
      height: TITLE_ROOM + scene.height,
      leaving: place && { x: place.x, y: place.y + TITLE_ROOM },
    };
  }
}
