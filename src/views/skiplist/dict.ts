/** The dict under the list: a row of buckets, each with its chain, whose entries are the list's own nodes. */
import type { DictTableWindow, DictWindow } from '@keyscope/engine/structures/dict-window';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark, Rect } from '../kit/marks.ts';
import { show, textWidth } from '../kit/text.ts';
import { bucketId, entryId } from '../hashtable/activity.ts';
import { sameMember } from './activity.ts';
import { RANK_ROOM } from './path.ts';
import type { Stage } from './stage.ts';

const ROW = 19;
const BOX = 17;
const CHAIN_ROWS = 2;
export const DICT_HEIGHT = ROW * (2 + CHAIN_ROWS);

const NARROWEST_BUCKET = 56;
const WIDEST_BUCKET = 110;
const TABLE_GAP = 24;
/** In a set this small, every bucket's link to its node is drawn. */
const FEW_MEMBERS = 6;

function chainMarks(chain: DictTableWindow['chains'][number], bucket: Rect, id: string, stage: Stage): Mark[] {
  const { lookup } = stage.activity;
  const isSought = (index: number): boolean =>
    chain[index].hash === lookup?.hash && sameMember(chain[index].key, lookup.key);
  const sought = chain.findIndex((_, index) => isSought(index));
  return chain.slice(0, CHAIN_ROWS).map((_, row): Mark => {
    const index = row === CHAIN_ROWS - 1 ? Math.max(row, sought) : row;
    const entry = chain[index];
    const more = row === CHAIN_ROWS - 1 && chain.length > CHAIN_ROWS;
    return {
      ...bucket,
      kind: 'cell',
      id: more && !isSought(index) ? `${id}:more` : entryId(entry),
      y: bucket.y + (row + 1) * ROW,
      label: more && !isSought(index) ? `+${chain.length - row}` : show(entry.key),
      size: 10,
      tone: 'payload',
      state: isSought(index) ? lookup?.state : undefined,
      part: 'dict entry',
      detail: chain
        .slice(more ? row : index, more ? undefined : index + 1)
        .map(({ key, value }) => `${show(key)}: ${show(value!)}`)
        .join('\n'),
    };
  });
}

/** Arrows from a bucket to the towers that it leads to. */
function pointerMarks(chain: DictTableWindow['chains'][number], bucket: Rect, stage: Stage): Mark[] {
  const { lookup, search, rewired, answer } = stage.activity;
  return chain.flatMap((entry): Mark[] => {
    const column = stage.columns.find(
      ({ tower, fate }) => tower.position > 0 && !fate && sameMember(tower.member, entry.key),
    );
    const active = entry.hash === lookup?.hash && (!search || rewired || answer);
    if (!column || !(active || stage.list.extent.total <= FEW_MEMBERS)) return [];
    const from = { x: bucket.x + bucket.width / 2, y: bucket.y };
    const to = { x: column.x, y: stage.baseTop + stage.baseHeight + RANK_ROOM };
    return [
      {
        kind: 'arrow',
        id: entryId(entry),
        from,
        to,
        curve: 'vertical',
        tone: 'link',
        state: active ? lookup.state : 'faint',
        part: 'dict',
      },
    ];
  });
}

function tableMarks({ extent, chains }: DictTableWindow, title: string, area: Rect, stage: Stage): Mark[] {
  const { lookup } = stage.activity;
  const count = Math.min(chains.length, Math.max(1, Math.floor(area.width / NARROWEST_BUCKET)));
  const pitch = Math.min(WIDEST_BUCKET, area.width / count);
  const wanted = lookup ? lookup.hash % extent.total : -1;
  const first = clamp(wanted - extent.from - (count >> 1), 0, chains.length - count);
  const left = area.x + (area.width - count * pitch) / 2;
  const buckets = chains.slice(first, first + count).flatMap((chain, slot): Mark[] => {
    const index = extent.from + first + slot;
    const id = bucketId(extent.total, index);
    const box = { x: left + slot * pitch + 2, y: area.y, width: pitch - 4, height: BOX };
    const label = figure(index);
    const size = Math.min(10, (box.width - 5) / textWidth(label, 1));
    const state = index === wanted ? 'read' : undefined;
    return [
      ...pointerMarks(chain, box, stage),
      {
        ...box,
        kind: 'cell',
        id,
        label,
        size,
        radius: 3,
        tone: chain.length > 0 ? 'link' : 'spare',
        state,
        part: 'dict bucket',
      },
      ...chainMarks(chain, box, id, stage),
    ];
  });
  const y = area.y + DICT_HEIGHT - ROW / 2;
  return [
    ...buckets,
    {
      kind: 'text',
      id: `dict:${extent.total}`,
      text: title,
      x: area.x + area.width / 2,
      y,
      maxWidth: area.width,
      anchor: 'middle',
      style: 'note',
      part: 'dict',
    },
  ];
}

export function dictMarks({ tables }: DictWindow, top: number, room: number, stage: Stage): Mark[] {
  const { say } = stage;
  const width = (room + TABLE_GAP) / tables.length - TABLE_GAP;
  return tables.flatMap((table, index) => {
    const { total } = table.extent;
    const name =
      tables.length === 1
        ? say('dict, from member to the same node', 'dict：由成员直达同一个节点')
        : [say('old dict', 'dict 旧表'), say('new dict', 'dict 新表')][index];
    const title = `${name} · ${say(counted(total, 'bucket'), `${figure(total)} 个桶`)}`;
    return tableMarks(table, title, { x: index * (width + TABLE_GAP), y: top, width, height: DICT_HEIGHT }, stage);
  });
}
