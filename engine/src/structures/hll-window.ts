import type { Bytes } from '../base/bytes.ts';
import type { Extent } from '../base/window.ts';
import { estimate, histogramOf } from './hll-estimate.ts';
import {
  cachedCount,
  decodeRegisters,
  HEADER_BYTES,
  hllEncoding,
  opcodes,
  REGISTER_BITS,
  REGISTERS,
  type Opcode,
} from './hll-format.ts';
import type { Sds } from './sds.ts';

const OPCODES_SHOWN = 7;
/** Four registers fill three bytes exactly. */
const PACKED_REGISTERS = 4;

export type HllStorage =
  | { readonly encoding: 'sparse'; readonly opcodes: readonly Opcode[]; readonly shown: Extent }
  | { readonly encoding: 'dense'; readonly first: number; readonly offset: number; readonly bytes: readonly number[] };

export interface HllWindow {
  readonly view: 'hll';
  readonly extent: Extent;
  readonly registers: Uint8Array;
  readonly histogram: readonly number[];
  /** What the registers give now, and what the header remembers unless it is stale. */
  readonly estimate: number;
  readonly cached: number | undefined;
  readonly length: number;
  readonly header: Bytes;
  /** The register in focus, and the stored bytes around it. */
  readonly at: number;
  readonly storage: HllStorage;
}

function sparseStorage(bytes: Uint8Array, at: number): HllStorage {
  const all = Array.from(opcodes(bytes));
  const centre = all.findIndex(({ first, run }) => at < first + run);
  const from = Math.max(0, Math.min(centre - (OPCODES_SHOWN >> 1), all.length - OPCODES_SHOWN));
  const to = Math.min(all.length, from + OPCODES_SHOWN);
  return { encoding: 'sparse', opcodes: all.slice(from, to), shown: { from, to, total: all.length } };
}

function denseStorage(bytes: Uint8Array, at: number): HllStorage {
  const first = at - (at % PACKED_REGISTERS);
  const offset = HEADER_BYTES + (first * REGISTER_BITS) / 8;
  const end = offset + (PACKED_REGISTERS * REGISTER_BITS) / 8;
  return { encoding: 'dense', first, offset, bytes: Array.from(bytes.subarray(offset, end)) };
}

/** Undefined unless the string is a sound HyperLogLog. `register` is the one to look at closely, by default the first in use. */
export function hllWindow(sds: Sds, register: number | undefined): HllWindow | undefined {
  const encoding = hllEncoding(sds);
  // No sound one is longer than an XZERO for every register.
  if (encoding === undefined || sds.length > HEADER_BYTES + 2 * REGISTERS) return undefined;
  const bytes = sds.peek(0, sds.length);
  const registers = decodeRegisters(bytes);
  if (registers === undefined) return undefined;
  const at = Math.max(0, Math.min(REGISTERS - 1, Math.floor(register ?? registers.findIndex(Boolean))));
  const histogram = histogramOf(registers);
  const cached = cachedCount(bytes);
  return {
    view: 'hll',
    extent: { from: 0, to: REGISTERS, total: REGISTERS },
    registers,
    histogram,
    estimate: Number(estimate(histogram)),
    cached: cached === undefined ? undefined : Number(cached),
    length: sds.length,
    header: sds.slice(0, HEADER_BYTES),
    at,
    storage: (encoding === 'sparse' ? sparseStorage : denseStorage)(bytes, at),
  };
}
