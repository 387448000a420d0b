import type { HashtableWindow } from '@keyscope/engine/types/shared-windows';
import { figure } from '../kit/format.ts';
import { moved, type Cell, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { timeLeft } from '../hash/time-left.ts';
import { activityOf, bucketId } from './activity.ts';
import { layoutSource, type SourceScene } from '../shared/source.ts';
import { layoutTable } from './table.ts';
import { layoutWorking } from './working.ts';

/** From the bucket that a rehash step emptied to those that its entries went to, where they are in sight. */
function moveArrows({ event, window }: Moment<HashtableWindow>, marks: readonly Mark[]): Mark[] {
  if (event.kind !== 'dict.move') return [];
  const cellOf = (table: number, bucket: number): Cell | undefined => {
    const id = bucketId(window.dict.tables[table].extent.total, bucket);
    return marks.find((mark): mark is Cell => mark.id === id);
  };
  const old = cellOf(0, event.bucket);
  return [...new Set(event.moved.map(({ to }) => to))].flatMap((bucket): Mark[] => {
    const target = cellOf(1, bucket);
    if (!old || !target) return [];
    const from = { x: old.x + old.width + 3, y: old.y + old.height / 2 };
    const to = { x: target.x - 3, y: target.y + target.height / 2 };
    return [
      {
        kind: 'arrow',
        id: `move:${bucket}`,
        from,
        to,
        curve: 'horizontal',
        dashed: true,
        state: 'visited',
        part: 'move',
      },
    ];
  });
}

export function layoutHashtable(moment: Moment<HashtableWindow>, pane: Pane): Scene {
  const { window, event, mode, subject } = moment;
  const { tables, rehashidx } = window.dict;
  const { expiries, now = 0 } = window;
  const { say } = pane;
  const top: SourceScene = window.source
    ? layoutSource(window.source, event.kind === 'dict.add' ? event.key : undefined, pane)
    : layoutWorking(moment, pane);
  const activity = activityOf(moment);
  const gap = pane.width < 480 ? 12 : 32;
  const width = (pane.width + gap) / tables.length - gap;
  const titles =
    tables.length === 1
      ? [subject ? say('Hashtable', '哈希表') : say('The keyspace', '键空间')]
      : [`${say('Old', '旧表')} · rehashidx ${figure(rehashidx)}`, say('New', '新表')];
  const scenes = tables.map((table, index) => {
    const x = index * (width + gap);
    const plan = {
      table,
      activity,
      title: titles[index],
      part: tables.length === 1 ? 'table' : `table ${index === 0 ? 'old-table' : 'new-table'}`,
      rehashidx: index === 0 ? rehashidx : undefined,
      sizedFor: Math.max(...tables.map(({ chains }) => chains.length)),
      timeLeft: (hash: number) => (expiries?.[hash] ? timeLeft(expiries[hash], now, say) : undefined),
      inScanOrder: mode === 'scan',
      removed: event.kind === 'dict.remove' && event.table === index ? event : undefined,
      origin: top.leaving && { x: top.leaving.x - x, y: top.leaving.y - top.height },
    };
    const scene = layoutTable(plan, { ...pane, width, height: pane.height - top.height });
    return { marks: moved(scene.marks, x, top.height), height: scene.height };
  });
  const marks = scenes.flatMap((scene) => scene.marks);
  return {
    marks: [...top.marks, ...moveArrows(moment, marks), ...marks],
    height: top.height + Math.max(...scenes.map((scene) => scene.height)),
  };
}
