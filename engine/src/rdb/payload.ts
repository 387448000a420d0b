/** DUMP's format: <body> <RDB version, 16 bits> <CRC64 of all before it>. */
import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import type { Value } from '../types/value.ts';
import { crc64 } from './crc64.ts';
import { NOT_SUMMED, RDB_VERSION } from './format.ts';
import { RdbReader } from './reader.ts';
import { CODECS } from './values.ts';
import { RdbWriter } from './writer.ts';

const FOOTER_BYTES = 10;

export function sealPayload(out: RdbWriter): Bytes {
  out.byte(RDB_VERSION);
  out.byte(0);
  out.checksum();
  return out.toBytes();
}

/** A new buffer costs more than dumping a small value, so these are used again and again. */
const WRITERS = [new RdbWriter(false), new RdbWriter(true)];

export function dumpValue(value: Value, compresses: boolean): Bytes {
  const out = WRITERS[Number(compresses)];
  out.clear();
  const codec = CODECS[value.type];
  out.byte(codec.typeByte(value));
  codec.save(out, value);
  const payload = sealPayload(out);
  out.clear();
  return payload;
}

/** A reader over the body; undefined if the version is too new or the checksum is wrong. */
export function openPayload(env: Env, payload: Uint8Array, unpackBudget: number): RdbReader | undefined {
  const bodyBytes = payload.length - FOOTER_BYTES;
  if (bodyBytes < 0) return undefined;
  const footer = new DataView(payload.buffer, payload.byteOffset + bodyBytes);
  const sum = footer.getBigUint64(2, true);
  const intact = sum === NOT_SUMMED || sum === crc64(payload, bodyBytes + 2);
  return footer.getUint16(0, true) <= RDB_VERSION && intact
    ? new RdbReader(env, payload.subarray(0, bodyBytes), unpackBudget)
    : undefined;
}
