import type { ArrayWindow, SliceSummary } from '@keyscope/engine/types/array/trace';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { largestThatFits } from '../kit/arrange.ts';
import { byteSize, figure } from '../kit/format.ts';
import { moved, type Label, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { layoutSlots } from './slots.ts';

const HEADER_HEIGHT = 34;
const DIRECTORY_TOP = 62;
const ENTRY_HEIGHT = 34;
const ENTRY_WIDTH = 92;
const ENTRY_GAP = 14;
const SLICE_TOP = 118;
const SLICE_TITLE_HEIGHT = 26;
const PADDING = 6;

function title(id: string, text: string, y: number, width: number): Label {
  return { kind: 'text', id, text, x: width / 2, y, anchor: 'middle', size: 12, style: 'note', maxWidth: width - 8 };
}

function formOf({ dense }: SliceSummary, { say }: Pane): string {
  return dense ? say('dense', '稠密') : say('sparse', '稀疏');
}

function header({ count, span, next }: ArrayWindow, { width, say }: Pane): Mark[] {
  const fields = [
    { part: 'count', value: count, note: say('elements', '元素数'), command: 'ARCOUNT' },
    { part: 'length', value: span, note: say('length', '长度'), command: 'ARLEN' },
    { part: 'cursor', value: next, note: say('cursor', '游标'), command: 'ARNEXT' },
  ];
  const fieldWidth = Math.min(130, width / fields.length);
  return fields.map(({ part, value, note, command }, i) => ({
    kind: 'cell',
    id: part,
    part,
    tone: 'header',
    label: figure(value),
    note,
    detail: `${note}\n${command}: ${figure(value)}`,
    x: width / 2 + (i - fields.length / 2) * fieldWidth,
    y: 0,
    width: fieldWidth,
    height: HEADER_HEIGHT,
  }));
}

function directoryTitle({ directory: { size, blocks, sliceCount } }: ArrayWindow, { say }: Pane): string {
  const [en, zh] =
    blocks === undefined
      ? [counted(size, 'pointer'), `${figure(size)} 个指针`]
      : [`${counted(blocks, 'block')} of 2,048 pointers`, `${figure(blocks)} 个块，每块 2,048 个指针`];
  return say(`Directory: ${en}, ${figure(sliceCount)} in use`, `目录：${zh}，已用 ${figure(sliceCount)} 个`);
}

/** The pointers in use around the open slice; dots stand for the unused ones between them. */
function directory({ window, event }: Moment<ArrayWindow>, pane: Pane): Mark[] {
  const { slices, open, sliceSize } = window;
  const pitch = ENTRY_WIDTH + ENTRY_GAP;
  const room = Math.floor((pane.width + ENTRY_GAP) / pitch);
  const openAt = slices.findIndex(({ number }) => number === open?.number);
  const first = clamp(openAt - (room >> 1), 0, Math.max(0, slices.length - room));
  const shown = slices.slice(first, first + room);
  const left = (pane.width - shown.length * pitch + ENTRY_GAP) / 2;
  return shown.flatMap((slice, i) => {
    const x = left + i * pitch;
    const name = pane.say(`slice ${slice.number}`, `切片 ${slice.number}`);
    const range = `${figure(slice.base)} – ${figure(BigInt(slice.base) + BigInt(sliceSize - 1))}`;
    const isOpen = slice.number === open?.number;
    const marks: Mark[] = [
      {
        kind: 'cell',
        id: `entry:${slice.number}`,
        part: 'directory',
        tone: 'link',
        state: !isOpen
          ? undefined
          : event.kind === 'array.slice-added'
            ? 'written'
            : 'index' in event
              ? 'visited'
              : undefined,
        label: name,
        note: `${formOf(slice, pane)} · ${figure(slice.count)}`,
        detail: `${name}\n${pane.say('Indexes', '下标')} ${range}\n${byteSize(slice.bytes)}`,
        opens: { at: Number(slice.base) },
        size: 12,
        x,
        y: DIRECTORY_TOP,
        width: ENTRY_WIDTH,
        height: ENTRY_HEIGHT,
      },
    ];
    if (i > 0 && BigInt(slice.number) - BigInt(shown[i - 1].number) > 1n)
      marks.push({
        ...title(`gap:${slice.number}`, '…', DIRECTORY_TOP + ENTRY_HEIGHT / 2, pane.width),
        x: x - ENTRY_GAP / 2,
      });
    const from = { x: x + ENTRY_WIDTH / 2, y: DIRECTORY_TOP + ENTRY_HEIGHT };
    if (isOpen) marks.push({ kind: 'arrow', id: 'pointer', tone: 'link', from, to: { x: from.x, y: SLICE_TOP } });
    return marks;
  });
}

function openSlice(moment: Moment<ArrayWindow>, slice: SliceSummary, pane: Pane, slotHeight: number): Scene {
  const { number, count, capacity, bytes } = slice;
  const slots = layoutSlots(moment, { ...pane, width: pane.width - 2 * PADDING }, slotHeight);
  const height = SLICE_TITLE_HEIGHT + slots.height + PADDING;
  const use = `${figure(count)} / ${figure(capacity)}`;
  const facts = [
    pane.say(`Slice ${number}`, `切片 ${number}`),
    formOf(slice, pane),
    pane.say(`${use} slots`, `槽位 ${use}`),
    byteSize(bytes),
  ];
  const state = /^array\.(grow|to-|slice-added)/.test(moment.event.kind) ? 'written' : undefined;
  return {
    height,
    marks: [
      { kind: 'cell', id: 'slice', part: 'slice', hollow: true, state, x: 0, y: 0, width: pane.width, height },
      { ...title('slice-title', facts.join(' · '), SLICE_TITLE_HEIGHT / 2, pane.width), style: 'title', part: 'slice' },
      ...moved(slots.marks, PADDING, SLICE_TITLE_HEIGHT),
    ],
  };
}

export function layoutArray(moment: Moment<ArrayWindow>, pane: Pane): Scene {
  const { window } = moment;
  const top = [
    ...header(window, pane),
    title('directory-title', directoryTitle(window, pane), DIRECTORY_TOP - 11, pane.width),
    ...directory(moment, pane),
  ];
  return largestThatFits(pane, [46, 38, 33], (slotHeight) => {
    const slice = window.open ? openSlice(moment, window.open, pane, slotHeight) : { marks: [], height: 0 };
    return { marks: [...top, ...moved(slice.marks, 0, SLICE_TOP)], height: SLICE_TOP + slice.height };
  });
}
