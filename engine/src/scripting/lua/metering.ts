/**
 * Lua's own hook counts its instructions but never fires inside a C function, where one `string.find` can run for
 * years. So the WebAssembly gains an exported counter, `fuel`, that every turn of every loop lowers; below zero it traps.
 */
import { ByteWriter } from '../../base/byte-writer.ts';
import { KIND, leb128, nameOf, OP, PREAMBLE, SECTION, TYPE } from './wasm-format.ts';

const MUTABLE = 1;

/** The opcodes of WebAssembly 1.0 that variable-length numbers follow: first, last, how many numbers. */
const OPERANDS = [
  [0x02, 0x04, 1],
  [0x0c, 0x0d, 1],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x20, 0x24, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
];

class Cursor {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  /** LEB128: seven bits a byte, lowest first. */
  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  skipNumbers(count: number): void {
    for (let i = 0; i < count; i++) this.number();
  }

  /** A run of bytes with its length in front. */
  sized(): Cursor {
    const length = this.number();
    return new Cursor(this.bytes.subarray(this.at, (this.at += length)));
  }
}

function writeSized(out: ByteWriter, bytes: Uint8Array): void {
  out.raw(Uint8Array.from(leb128(bytes.length)));
  out.raw(bytes);
}

function withItem(list: Cursor, item: number[]): Uint8Array {
  return Uint8Array.from([...leb128(list.number() + 1), ...list.bytes.subarray(list.at), ...item]);
}

function meterFunction(body: Cursor, burn: Uint8Array): Uint8Array {
  const out = new ByteWriter();
  let copied = 0;
  body.skipNumbers(2 * body.number());
  while (!body.done) {
    const op = body.byte();
    if (op === OP.float32 || op === OP.float64) body.at += op === OP.float32 ? 4 : 8;
    else if (op === OP.branchTable) body.skipNumbers(body.number() + 1);
    else body.skipNumbers(OPERANDS.find((range) => op >= range[0] && op <= range[1])?.[2] ?? 0);
    if (op !== OP.loop && !body.done) continue;
    out.raw(body.bytes.subarray(copied, (copied = body.at)));
    if (op === OP.loop) out.raw(burn);
  }
  return out.written();
}

function meterCode(code: Cursor, fuel: number): Uint8Array {
  const lower = [OP.getGlobal, fuel, OP.constant, 1, OP.subtract, OP.setGlobal, fuel];
  const trapIfSpent = [OP.getGlobal, fuel, OP.constant, 0, OP.lessThan, OP.if, TYPE.none, OP.unreachable, OP.end];
  const burn = Uint8Array.from([...lower, ...trapIfSpent]);
  const out = new ByteWriter();
  out.raw(Uint8Array.from(leb128(code.number())));
  while (!code.done) writeSized(out, meterFunction(code.sized(), burn));
  return out.written();
}

export function withFuel(binary: Uint8Array): Uint8Array {
  const input = new Cursor(binary.subarray(PREAMBLE.length));
  const out = new ByteWriter();
  out.raw(binary.subarray(0, PREAMBLE.length));
  let fuel = 0;
  while (!input.done) {
    const id = input.byte();
    const section = input.sized();
    let content = section.bytes;
    if (id === SECTION.globals) {
      fuel = content[0];
      content = withItem(section, [TYPE.i32, MUTABLE, OP.constant, 0, OP.end]);
    } else if (id === SECTION.exports) content = withItem(section, [...nameOf('fuel'), KIND.global, fuel]);
    else if (id === SECTION.code) content = meterCode(section, fuel);
    out.byte(id);
    writeSized(out, content);
  }
  return out.written();
}
