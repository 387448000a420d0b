import { asBytes, type Bytes } from './bytes.ts';
import { narrow, parseInt64, UINT64_MAX, type Int64 } from './int64.ts';

/** Two unsigned 64-bit parts, each a number whenever it is a safe integer. */
export interface StreamId {
  readonly ms: Int64;
  readonly seq: Int64;
}

export const MIN_ID: StreamId = { ms: 0, seq: 0 };
export const MAX_ID: StreamId = { ms: UINT64_MAX, seq: UINT64_MAX };
export const ID_KEY_BYTES = 16;
const LONGEST_ID = 127;
const C_INTEGER = /^[ \t-\r]*([+-]?)(\d+)$/;

export function compareIds(a: StreamId, b: StreamId): number {
  if (a.ms !== b.ms) return a.ms < b.ms ? -1 : 1;
  return a.seq === b.seq ? 0 : a.seq < b.seq ? -1 : 1;
}

export function isMinId({ ms, seq }: StreamId): boolean {
  return ms === 0 && seq === 0;
}

export function formatId({ ms, seq }: StreamId): Bytes {
  return asBytes(`${ms}-${seq}`);
}

/** Adds a signed step, wrapping as 64-bit arithmetic does. */
export function addUnsigned(part: Int64, step: Int64): Int64 {
  if (typeof part === 'number' && typeof step === 'number') {
    const sum = part + step;
    if (sum >= 0 && sum <= Number.MAX_SAFE_INTEGER) return sum;
  }
  return narrow(BigInt.asUintN(64, BigInt(part) + BigInt(step)));
}

/** The signed step that `addUnsigned` needs to get from `base` to `part`. */
export function stepFrom(base: Int64, part: Int64): Int64 {
  if (typeof part === 'number' && typeof base === 'number') return part - base;
  return narrow(BigInt.asIntN(64, BigInt(part) - BigInt(base)));
}

export function idAfter({ ms, seq }: StreamId): StreamId | undefined {
  if (typeof seq === 'number' || seq !== UINT64_MAX) return { ms, seq: addUnsigned(seq, 1) };
  return ms === UINT64_MAX ? undefined : { ms: addUnsigned(ms, 1), seq: 0 };
}

export function idBefore({ ms, seq }: StreamId): StreamId | undefined {
  if (seq !== 0) return { ms, seq: addUnsigned(seq, -1) };
  return ms === 0 ? undefined : { ms: addUnsigned(ms, -1), seq: UINT64_MAX };
}

/** Redis falls back on C's strtoull, which lets through spaces, a sign and leading zeros. */
function parseIdPart(text: string): Int64 | undefined {
  const exact = parseInt64(text);
  if (exact !== undefined) return exact < 0 ? undefined : exact;
  const match = C_INTEGER.exec(text);
  if (!match || BigInt(match[2]) > UINT64_MAX) return undefined;
  return narrow(BigInt.asUintN(64, BigInt(match[1] + match[2])));
}

/** Reads `ms-seq`, or `ms` alone. */
export function parseId(word: string, missingSeq: Int64 = 0): StreamId | undefined {
  if (word.length > LONGEST_ID) return undefined;
  const nul = word.indexOf('\0');
  const text = nul < 0 ? word : word.slice(0, nul);
  const dash = text.indexOf('-');
  const ms = parseIdPart(dash < 0 ? text : text.slice(0, dash));
  const seq = dash < 0 ? missingSeq : parseIdPart(text.slice(dash + 1));
  return ms === undefined || seq === undefined ? undefined : { ms, seq };
}

function bigEndian(part: Int64): string {
  const high = typeof part === 'number' ? Math.floor(part / 2 ** 32) : Number(part >> 32n);
  const low = typeof part === 'number' ? part >>> 0 : Number(BigInt.asUintN(32, part));
  return String.fromCharCode(
    high >>> 24,
    (high >>> 16) & 255,
    (high >>> 8) & 255,
    high & 255,
    low >>> 24,
    (low >>> 16) & 255,
    (low >>> 8) & 255,
    low & 255,
  );
}

/** Big-endian, so that the order of the bytes is the order of the ids, and neighbours share a long prefix. */
export function idToKey({ ms, seq }: StreamId): Bytes {
  return asBytes(bigEndian(ms) + bigEndian(seq));
}

export function idFromKey(key: Bytes): StreamId {
  const part = (start: number): Int64 => {
    let value = 0n;
    for (let i = start; i < start + 8; i++) value = (value << 8n) | BigInt(key.charCodeAt(i));
    return narrow(value);
  };
  return { ms: part(0), seq: part(8) };
}
