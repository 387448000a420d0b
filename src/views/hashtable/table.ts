/** One table: a column of buckets, each with its chain running to the right. */
import type { DictEntryWindow, DictTableWindow } from '@keyscope/engine/structures/dict-window';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark, Point, Rect, Scene } from '../kit/marks.ts';
import { abridge, binary, quote, show, textWidth, truncate } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import { bucketId, entryId, type Activity } from './activity.ts';

export interface TablePlan {
  readonly table: DictTableWindow;
  readonly title: string;
  readonly part: string;
  readonly activity: Activity;
  /** Set on the table that is being drained. */
  readonly rehashidx?: number;
  readonly inScanOrder: boolean;
  /** Sizes the rows as if for this many buckets, so that two tables match. */
  readonly sizedFor?: number;
  /** The time left to entries that expire, by their hash. */
  readonly timeLeft?: (hash: number) => string | undefined;
  /** The entry that this step took out, and where from. */
  readonly removed?: DictEntryWindow & { readonly bucket: number };
  /** Where a new entry flies in from. */
  readonly origin?: Point;
}

const TITLE_ROOM = 40;
const COLUMN_GAP = 18;
const LEAST_PITCH = 22;
const LEAST_COLUMN = 170;
const LEAST_ENTRY = 34;
const BITS_SHOWN = 5;
/** In ems. */
const LONGEST_LABEL = 15;

/** A bucket's turn in a scan: its index with the bits reversed. */
function scanTurn(bucket: number, size: number): number {
  return parseInt(
    Array.from(binary(bucket, Math.log2(size)))
      .reverse()
      .join(''),
    2,
  );
}

function bucketLabel(bucket: number, { table, inScanOrder }: TablePlan): string {
  if (!inScanOrder) return `${bucket}`;
  const bits = binary(bucket, Math.log2(table.extent.total));
  return `${bucket}=${bits.length > BITS_SHOWN ? `…${bits.slice(-BITS_SHOWN)}` : bits}`;
}

/** The name comes first, then the time left, and the value has what room remains. */
function entryLabel({ key, value, hash }: DictEntryWindow, plan: TablePlan, room: number, size: number): string {
  const name = show(key);
  const left = plan.timeLeft?.(hash);
  const suffix = left === undefined ? '' : ` (${left})`;
  const spare = room - textWidth(`${name} = ${suffix}`, size);
  const shown = value && truncate(show(value), spare, size);
  if (shown) return `${name} = ${shown}${suffix}`;
  return abridge(textWidth(name + suffix, size) <= room ? name + suffix : name, room + 8, size);
}

function chainWidth(chain: readonly DictEntryWindow[], plan: TablePlan, size: number): number {
  const labels = chain.map((entry) => textWidth(entryLabel(entry, plan, Infinity, size), size) + 20);
  return Math.min(size * LONGEST_LABEL, Math.max(64, ...labels));
}

function entryDetail({ key, value, hash }: DictEntryWindow, size: number, say: Pane['say']): string {
  const title = value ? `${quote(key)} → ${quote(value)}` : quote(key);
  return `${title}\n${say('hash', '哈希值')} ${hash} % ${size} = ${hash % size}`;
}

/** A long chain has narrower entries, and past that a count of the rest. */
function chainMarks(plan: TablePlan, bucket: number, row: Rect, size: number, say: Pane['say']): Mark[] {
  const { table, activity, removed, origin } = plan;
  const live = table.chains[bucket - table.extent.from];
  const chain = removed?.bucket === bucket ? [...live, removed] : live;
  const link = row.width < 200 ? 12 : 20;
  const fitting = Math.max(1, Math.floor(row.width / (LEAST_ENTRY + link)));
  const width = Math.min(chainWidth(chain, plan, size), row.width / Math.min(chain.length, fitting) - link);
  const middle = row.y + row.height / 2;
  return chain.slice(0, fitting).flatMap((entry, depth): Mark[] => {
    const x = row.x + link + depth * (width + link);
    const id = entryId(entry);
    const state = entry === removed ? 'freed' : activity.entries.get(id);
    const rest = depth === fitting - 1 && chain.length > fitting ? chain.slice(depth) : undefined;
    const box: Mark = {
      kind: 'cell',
      id,
      ...row,
      x,
      width,
      size,
      state,
      radius: 7,
      tone: 'payload',
      part: `entry chain data${live.length > 1 ? ' collision' : ''}`,
      label: rest ? `+${rest.length}` : entryLabel(entry, plan, width - 12, size),
      detail: (rest ?? [entry]).map((one) => entryDetail(one, table.extent.total, say)).join('\n'),
      origin: state === 'written' ? origin : undefined,
    };
    if (entry === removed) return [box];
    const from = { x: x - link, y: middle };
    return [
      {
        kind: 'arrow',
        id: `link:${table.extent.total}:${bucket}:${depth}`,
        from,
        to: { x: x - 1, y: middle },
        tone: 'link',
        part: 'chain pointer',
      },
      box,
    ];
  });
}

function titleMarks({ table, title, part }: TablePlan, x: number, maxWidth: number, say: Pane['say']): Mark[] {
  const size = table.extent.total;
  const load = size === 0 ? '0' : figure(table.count / size);
  const long = say(
    `${counted(table.count, 'entry', 'entries')} ÷ ${figure(size)} buckets = load ${load}`,
    `${figure(table.count)} 个节点 ÷ ${figure(size)} 个桶 = 负载因子 ${load}`,
  );
  const text = textWidth(long, 11, 'sans') <= maxWidth ? long : `${figure(table.count)} ÷ ${figure(size)} = ${load}`;
  return [
    { kind: 'text', id: `title:${size}`, text: title, x, y: 8, maxWidth, style: 'title', part },
    { kind: 'text', id: `load:${size}`, text, x, y: 25, maxWidth, style: 'note', part: `${part} load` },
  ];
}

/** Its name stands in the emptied row above, so the top row has none: the table's title says it too. */
function rehashMarks({ x, y }: Point, width: number): Mark[] {
  const common = { id: 'rehashidx', tone: 'header', part: 'rehashidx' } as const;
  const line: Mark = {
    ...common,
    kind: 'arrow',
    from: { x: x - 4, y },
    to: { x: x + width, y },
    headless: true,
    dashed: true,
  };
  if (y < TITLE_ROOM) return [line];
  return [
    line,
    { ...common, kind: 'text', text: 'rehashidx', x: x + width, y: y - 8, anchor: 'end', style: 'data', size: 11 },
  ];
}

export function layoutTable(plan: TablePlan, { width, height, say }: Pane): Scene {
  const { table, part, activity, rehashidx = -1, inScanOrder } = plan;
  const { from, total } = table.extent;
  const buckets = table.chains.map((_, at) => from + at);
  if (inScanOrder) buckets.sort((a, b) => scanTurn(a, total) - scanTurn(b, total));

  const room = height - TITLE_ROOM;
  let columns = 1;
  while ((buckets.length / columns) * LEAST_PITCH > room && width / (columns * 2) >= LEAST_COLUMN) columns *= 2;
  const rows = Math.ceil(buckets.length / columns);
  const pitch = clamp(
    room / Math.max(rows, Math.min((plan.sizedFor ?? 0) / columns, room / LEAST_PITCH)),
    LEAST_PITCH,
    52,
  );
  const size = clamp(pitch * 0.36, 11, 15);
  const bucketWidth = Math.max(pitch, ...buckets.map((bucket) => textWidth(bucketLabel(bucket, plan), size) + 12));
  const wanted = chainWidth(table.chains.flat(), plan, size);
  const longest = Math.max(2, ...table.chains.map((chain) => chain.length));
  const columnWidth = Math.min(
    (width + COLUMN_GAP) / columns - COLUMN_GAP,
    Math.max(250, bucketWidth + longest * (wanted + 20)),
  );
  const left = (width - columns * (columnWidth + COLUMN_GAP) + COLUMN_GAP) / 2;

  const marks = buckets.flatMap((bucket, at): Mark[] => {
    const x = left + Math.floor(at / rows) * (columnWidth + COLUMN_GAP);
    const y = TITLE_ROOM + (at % rows) * pitch;
    const { length } = table.chains[bucket - from];
    const id = bucketId(total, bucket);
    const inset = pitch * 0.1;
    const row = { x: x + bucketWidth, y: y + inset, width: columnWidth - bucketWidth, height: pitch - 2 * inset - 1 };
    const turn = figure(scanTurn(bucket, total) + 1);
    return [
      {
        kind: 'cell',
        id,
        x,
        y,
        width: bucketWidth,
        height: pitch - 1,
        size,
        radius: 3,
        label: bucketLabel(bucket, plan),
        tone: length > 0 ? 'link' : 'spare',
        state: activity.buckets.get(id) ?? (bucket < rehashidx ? 'faint' : undefined),
        part: `bucket ${part}`,
        detail: say(
          `Bucket ${figure(bucket)}\nAn 8-byte pointer to ${length === 0 ? 'nothing' : `a chain of ${length}`}. In a scan its turn is ${turn} of ${figure(total)}.`,
          `${figure(bucket)} 号桶\n一个 8 字节的指针，${length === 0 ? '目前为空' : `指向长度为 ${length} 的链表`}。SCAN 时它排在第 ${turn} 位，共 ${figure(total)} 位。`,
        ),
      },
      ...chainMarks(plan, bucket, row, size, say),
      ...(bucket === rehashidx && !inScanOrder ? rehashMarks({ x, y: y - 0.5 }, columnWidth) : []),
    ];
  });
  return { marks: [...titleMarks(plan, left, width - left, say), ...marks], height: TITLE_ROOM + rows * pitch };
}
