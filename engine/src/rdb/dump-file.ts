/** A dump file: `REDIS` and four digits of version, records each led by an opcode or a type byte, 0xff, a CRC64. */
import { asBytes, fromBuffer, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { decimal, type Int64 } from '../base/int64.ts';
import type { Sliced } from '../base/sliced.ts';
import { REDIS_VERSION } from '../base/version.ts';
import { Parked } from '../types/parked.ts';
import type { Value } from '../types/value.ts';
import { crc64 } from './crc64.ts';
import { damaged, moduleData, NOT_SUMMED, OP, RDB_VERSION, RdbError } from './format.ts';
import { RdbReader } from './reader.ts';
import { CODECS, loadValue } from './values.ts';
import { RdbWriter } from './writer.ts';

export interface DumpEntry<V = Value> {
  readonly db: number;
  readonly key: Bytes;
  readonly value: V;
  expiresAt?: Int64;
  idleSeconds?: number;
  frequency?: number;
}

export interface Dump {
  /** The source of each function library. */
  readonly libraries: Bytes[];
  readonly entries: DumpEntry<Value | Parked>[];
}

export interface DumpLimits {
  readonly bytes: number;
  readonly keys: number;
}

const MAGIC = 'REDIS';
const FIRST_WITH_CHECKSUM = 5;
const KEYS_PER_YIELD = 4096;

function readVersion(data: Uint8Array): number {
  const head = fromBuffer(data.subarray(0, 9));
  const version = /^REDIS\d{4}$/.test(head) ? Number(head.slice(MAGIC.length)) : 0;
  if (version === 0)
    throw new RdbError('not-a-dump', 'it is not a Redis dump file: it does not start with REDIS and a version');
  if (version > RDB_VERSION)
    throw new RdbError('newer', `it has RDB version ${version}, and Redis 8.8 reads up to ${RDB_VERSION}`);
  return version;
}

/**
 * Reads a whole file without touching any keyspace, yielding the fraction done now and then. `adjust` may change each
 * value, given its place in the file. Throws RdbError.
 */
export function* readDump(
  env: Env,
  data: Uint8Array,
  limits: DumpLimits,
  adjust?: (value: Value, place: number) => void,
): Sliced<Dump> {
  const version = readVersion(data);
  const input = new RdbReader(env, data, limits.bytes);
  input.raw(9);
  const dump: Dump = { libraries: [], entries: [] };
  let db = 0;
  let bytes = 0;
  let notes: Pick<DumpEntry, 'expiresAt' | 'idleSeconds' | 'frequency'> = {};
  for (let op = input.byte(); op !== OP.end; op = input.byte()) {
    if (op === OP.expiryMs) notes.expiresAt = input.int64();
    else if (op === OP.expirySeconds) notes.expiresAt = input.int32() * 1000;
    else if (op === OP.idle) notes.idleSeconds = input.length();
    else if (op === OP.frequency) notes.frequency = input.byte();
    else if (op === OP.select) db = input.length();
    else if (op === OP.resize || op === OP.slotInfo)
      for (let hints = op === OP.resize ? 2 : 3; hints > 0; hints--) input.length();
    else if (op === OP.library) dump.libraries.push(input.string());
    else if (op === OP.moduleAux || op === OP.keyMeta) moduleData();
    else if (op === OP.earlyLibrary) damaged('it has functions in the format of a Redis 7.0 release candidate');
    else if (op === OP.aux) for (let words = 2; words > 0; words--) input.string();
    else {
      const key = input.string();
      const value = loadValue(input, op);
      adjust?.(value, dump.entries.length);
      if (!value.isSpent()) dump.entries.push({ db, key, value: Parked.from(value) ?? value, ...notes });
      notes = {};
      bytes += key.length + value.allocatedBytes() + value.embeddedBytes();
      if (bytes > limits.bytes || dump.entries.length > limits.keys)
        throw new RdbError('too-big', 'it holds more than the playground can');
      if (dump.entries.length % KEYS_PER_YIELD === 0) yield input.at / data.length;
    }
  }
  if (version >= FIRST_WITH_CHECKSUM) {
    const summed = input.at;
    const sum = BigInt.asUintN(64, BigInt(input.int64()));
    if (sum !== NOT_SUMMED && sum !== crc64(data, summed)) damaged('its checksum does not match its contents');
  }
  return dump;
}

function writeEntry(out: RdbWriter, { key, value, expiresAt, idleSeconds, frequency }: DumpEntry): void {
  if (expiresAt !== undefined) {
    out.byte(OP.expiryMs);
    out.int64(expiresAt);
  }
  if (idleSeconds !== undefined) {
    out.byte(OP.idle);
    out.length(idleSeconds);
  }
  if (frequency !== undefined) out.raw(Uint8Array.of(OP.frequency, frequency));
  const codec = CODECS[value.type];
  out.byte(codec.typeByte(value));
  out.string(key);
  codec.save(out, value);
}

export interface DumpSource {
  /** Unix milliseconds. */
  readonly createdAt: number;
  readonly libraries: readonly Bytes[];
  /** Gives the keys one at a time, grouped by database. */
  readonly forEach: (visit: (entry: DumpEntry) => void) => void;
}

export function writeDump({ createdAt, libraries, forEach }: DumpSource, compresses: boolean): Uint8Array<ArrayBuffer> {
  const out = new RdbWriter(compresses);
  out.raw(MAGIC + `${RDB_VERSION}`.padStart(4, '0'));
  for (const [name, value] of Object.entries({
    'redis-ver': REDIS_VERSION,
    'redis-bits': '64',
    ctime: decimal(Math.floor(createdAt / 1000)),
  })) {
    out.byte(OP.aux);
    out.string(asBytes(name));
    out.string(asBytes(value));
  }
  for (const library of libraries) {
    out.byte(OP.library);
    out.string(library);
  }
  let db = -1;
  forEach((entry) => {
    if (entry.db !== db) {
      out.byte(OP.select);
      out.length((db = entry.db));
    }
    writeEntry(out, entry);
  });
  out.byte(OP.end);
  out.checksum();
  return out.written();
}
