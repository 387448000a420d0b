import { REGISTER_BITS, type Opcode } from '@keyscope/engine/structures/hll-format';
import type { HllStorage, HllWindow } from '@keyscope/engine/structures/hll-window';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark, State } from '../kit/marks.ts';
import { binary, hex } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

/** Each of the two close-ups has a title, a row of cells, and a line beneath. */
export const CLOSE_UP_HEIGHT = 76;
const CELLS_Y = 18;
const CELLS_HEIGHT = 36;
const NARROWEST_OPCODE = 68;
const NARROWEST_REGISTER = 32;

function title(id: string, text: string, width: number): Mark {
  return { kind: 'text', id: `${id}:title`, x: 0, y: 6, maxWidth: width, size: 12, style: 'title', part: id, text };
}

/** The register in focus among its neighbours. */
export function neighbourMarks(
  { registers, at }: HllWindow,
  state: State | undefined,
  label: string,
  { width, say }: Pane,
): Mark[] {
  const count = clamp(Math.floor(width / NARROWEST_REGISTER), 5, 13);
  const first = clamp(at - (count >> 1), 0, registers.length - count);
  const pitch = width / count;
  const cells = Array.from(registers.subarray(first, first + count), (value, i): Mark => ({
    kind: 'cell',
    id: `register:${i}`,
    x: i * pitch,
    y: CELLS_Y,
    width: pitch - 3,
    height: CELLS_HEIGHT,
    size: 15,
    label: `${value}`,
    tone: value > 0 ? 'payload' : 'plain',
    state: first + i === at ? state : undefined,
    part: 'registers',
    opens: { at: first + i },
  }));
  const range = [first, first + count - 1].map(figure);
  return [
    title('registers', say(`Registers ${range[0]} to ${range[1]}`, `寄存器 ${range[0]} 到 ${range[1]}`), width),
    ...cells,
    {
      kind: 'pointer',
      id: 'register',
      x: (at - first + 0.5) * pitch - 1.5,
      y: CELLS_Y + CELLS_HEIGHT,
      side: 'below',
      label,
      state,
      part: 'registers',
    },
  ];
}

function opcodeDetail({ name, bytes, first, run, value }: Opcode, say: Pane['say']): string {
  return `${name} ${bytes.map((byte) => binary(byte)).join(' ')}\n${say(
    `${counted(run, 'register')} holding ${value}, from register ${figure(first)} on.`,
    `从寄存器 ${figure(first)} 起，连续 ${figure(run)} 个寄存器的值为 ${value}。`,
  )}`;
}

function sparseMarks(
  { opcodes, shown }: HllStorage & { encoding: 'sparse' },
  { at }: HllWindow,
  state: State | undefined,
  { width, say }: Pane,
): Mark[] {
  const count = Math.min(opcodes.length, Math.floor(width / NARROWEST_OPCODE));
  const centre = opcodes.findIndex(({ first, run }) => at < first + run);
  const from = clamp(centre - (count >> 1), 0, opcodes.length - count);
  const pitch = Math.min(140, width / count);
  const cells = opcodes.slice(from, from + count).flatMap((opcode, i): Mark[] => {
    const { name, first, run, value, bytes } = opcode;
    const common = { id: `opcode:${first}`, part: 'storage opcodes' };
    return [
      {
        ...common,
        kind: 'cell',
        x: i * pitch,
        y: CELLS_Y,
        width: pitch - 3,
        height: CELLS_HEIGHT,
        size: 13,
        label: value > 0 ? `${name} ${value}` : name,
        note: `× ${figure(run)}`,
        tone: value > 0 ? 'payload' : 'plain',
        state: from + i === centre ? state : undefined,
        detail: opcodeDetail(opcode, say),
      },
      {
        ...common,
        kind: 'text',
        x: (i + 0.5) * pitch - 1.5,
        y: CELLS_Y + CELLS_HEIGHT + 11,
        anchor: 'middle',
        style: 'note',
        text: bytes.map(hex).join(' '),
      },
    ];
  });
  const text =
    count < shown.total
      ? say(
          `Stored sparse: ${count} of ${counted(shown.total, 'run')}`,
          `稀疏存储：${figure(shown.total)} 段游程中的 ${count} 段`,
        )
      : say(`Stored sparse: ${counted(count, 'run')}`, `稀疏存储：共 ${count} 段游程`);
  return [title('storage', text, width), ...cells];
}

/** Drawn from right to left, as the three bytes read when taken as one little-endian number. */
function denseMarks(
  { first, offset, bytes }: HllStorage & { encoding: 'dense' },
  { at, registers }: HllWindow,
  state: State | undefined,
  { width, say }: Pane,
): Mark[] {
  const bits = bytes
    .toReversed()
    .map((byte) => binary(byte))
    .join('');
  const count = bits.length / REGISTER_BITS;
  const cellWidth = Math.min(22, width / bits.length);
  const groups = Array.from({ length: count }, (_, i): Mark => {
    const index = first + count - 1 - i;
    const value = registers[index];
    const cells = Array.from(bits.slice(i * REGISTER_BITS, (i + 1) * REGISTER_BITS), (label) => ({ label }));
    return {
      kind: 'strip',
      id: `packed:${i}`,
      x: i * REGISTER_BITS * cellWidth,
      y: CELLS_Y,
      cellWidth,
      height: CELLS_HEIGHT,
      cells,
      part: 'storage packed',
      tone: value > 0 ? 'payload' : 'plain',
      state: index === at ? state : undefined,
      detail: say(`Register ${figure(index)} holds ${value}`, `寄存器 ${figure(index)} 的值是 ${value}`),
    };
  });
  const brackets = bytes.map((byte, i): Mark => ({
    kind: 'bracket',
    id: `packed:${i}`,
    x: (bytes.length - 1 - i) * 8 * cellWidth + 2,
    y: CELLS_Y + CELLS_HEIGHT + 1,
    width: 8 * cellWidth - 4,
    side: 'below',
    part: 'storage packed',
    label: say(`byte ${figure(offset + i)}: ${hex(byte)}`, `字节 ${figure(offset + i)}：${hex(byte)}`),
  }));
  const text = say('Stored dense: 6 bits each, right to left', '稠密存储：每个 6 位，从右往左排');
  return [
    title('storage', text, width),
    ...groups.toSorted((a, b) => Number(Boolean(a.state)) - Number(Boolean(b.state))),
    ...brackets,
  ];
}

/** The bytes that hold the register in focus. */
export function storageMarks(window: HllWindow, state: State | undefined, pane: Pane): Mark[] {
  const { storage } = window;
  return storage.encoding === 'sparse'
    ? sparseMarks(storage, window, state, pane)
    : denseMarks(storage, window, state, pane);
}
