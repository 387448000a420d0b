import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { longestLength } from '../../base/lengths.ts';
import { inPairs } from '../../protocol/reply.ts';
import type { Element } from '../../structures/listpack-entry.ts';
import type { Listpack } from '../../structures/listpack.ts';
import { NO_TTL } from '../../types/hash/field.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { PackedFields } from '../../types/hash/packed-fields.ts';
import type { Codec } from '../codec.ts';
import { Digest } from '../digest.ts';
import { damaged } from '../format.ts';
import { ziplistEntries, zipmapEntries } from '../legacy.ts';
import type { RdbReader } from '../reader.ts';

const TABLE = 4;
const ZIPMAP = 9;
const ZIPLIST = 13;
const LISTPACK = 16;
/** The release candidates of 7.4 wrote these two without the earliest expiry time in front. */
const EARLY_TABLE_WITH_TTLS = 22;
const EARLY_LISTPACKEX = 23;
const TABLE_WITH_TTLS = 24;
const LISTPACKEX = 25;

const LEAST_FIELD_BYTES = 24;
const LATEST_STORED_EXPIRY = 2 ** 48 - 1;

interface StoredField {
  readonly field: Bytes;
  readonly value: Bytes;
  readonly expiresAt: number;
}

function checkedExpiry(at: Element): number {
  return typeof at === 'number' && at >= 0 && at <= LATEST_STORED_EXPIRY
    ? at
    : damaged('a field has an impossible expiry time');
}

function checkDistinct(fields: readonly Bytes[]): void {
  if (new Set(fields).size !== fields.length) damaged('a hash has the same field twice');
}

function build(
  env: Env,
  stored: readonly StoredField[],
  compact: 'listpack' | 'listpackex',
  checksLengths = true,
): HashValue {
  checkDistinct(stored.map(({ field }) => field));
  const fits =
    stored.length <= env.config['hash-max-listpack-entries'] &&
    (!checksLengths ||
      longestLength(stored.flatMap(({ field, value }) => [field, value])) <= env.config['hash-max-listpack-value']);
  const hash = HashValue.empty(env, fits ? compact : 'hashtable', stored.length);
  for (const { field, value, expiresAt } of stored) hash.fields.append(field, value, expiresAt);
  hash.requeue();
  return hash;
}

function withoutTtls(items: readonly Bytes[]): StoredField[] {
  if (items.length % 2 !== 0) damaged('a hash has a field without a value');
  return inPairs(items).map(([field, value]) => ({ field, value, expiresAt: NO_TTL }));
}

function loadTable(input: RdbReader, readExpiry?: () => number): HashValue {
  const stored = Array.from({ length: input.count(LEAST_FIELD_BYTES) }, () => ({
    expiresAt: readExpiry ? checkedExpiry(readExpiry()) : NO_TTL,
    field: input.string(),
    value: input.string(),
  }));
  return build(input.env, stored, readExpiry ? 'listpackex' : 'listpack');
}

function checkExpiryColumn(pack: Listpack): void {
  let previous = 0;
  for (let index = 0, at = pack.first(); index < pack.count; index++, at = pack.after(at)) {
    if (index % 3 !== 2) continue;
    const expiresAt = checkedExpiry(pack.element(at)) || Infinity;
    if (expiresAt < previous) damaged('a hash has its expiry times out of order');
    previous = expiresAt;
  }
}

/** A listpack is taken as it is, unless it has too many fields; their length is not looked at. */
function loadListpack(input: RdbReader, width: 2 | 3): HashValue {
  const pack = input.listpack();
  if (pack.count % width !== 0) damaged('a hash has a field without a value');
  checkDistinct(pack.toArray().filter((_, i) => i % width === 0));
  if (width === 3) checkExpiryColumn(pack);
  const hash = new HashValue(input.env, new PackedFields(pack, width));
  if (hash.length > input.env.config['hash-max-listpack-entries']) hash.reencode('hashtable');
  hash.requeue();
  return hash;
}

export const hashCodec: Codec<HashValue> = {
  typeByte(hash) {
    if (hash.encoding === 'hashtable') return hash.nextElementExpiry() === Infinity ? TABLE : TABLE_WITH_TTLS;
    return hash.encoding === 'listpack' ? LISTPACK : LISTPACKEX;
  },

  save(out, hash) {
    const { fields, queuedAt } = hash;
    if (fields instanceof PackedFields) {
      if (fields.width === 3) out.int64(queuedAt === Infinity ? NO_TTL : queuedAt);
      return out.string(fields.structure.bytes());
    }
    const earliest = hash.nextElementExpiry();
    if (earliest !== Infinity) out.int64(earliest);
    out.length(hash.length);
    hash.forEach((field, value, expiresAt) => {
      // Each time is counted from the earliest, plus one to leave 0 for no TTL.
      if (earliest !== Infinity) out.length(expiresAt && expiresAt - earliest + 1);
      out.string(field);
      out.string(value);
    });
  },

  loaders: {
    [TABLE]: (input) => loadTable(input),
    [ZIPMAP]: (input) => build(input.env, withoutTtls(zipmapEntries(input.buffer())), 'listpack'),
    [ZIPLIST]: (input) => build(input.env, withoutTtls(ziplistEntries(input.buffer())), 'listpack', false),
    [LISTPACK]: (input) => loadListpack(input, 2),
    [EARLY_TABLE_WITH_TTLS]: (input) => loadTable(input, () => input.length()),
    [EARLY_LISTPACKEX]: (input) => loadListpack(input, 3),
    [TABLE_WITH_TTLS]: (input) => {
      const earliest = Number(input.int64());
      return loadTable(input, () => {
        const offset = input.length();
        return offset && earliest + offset - 1;
      });
    },
    [LISTPACKEX]: (input) => {
      input.int64();
      return loadListpack(input, 3);
    },
  },

  digest(digest, hash) {
    hash.forEach((field, value, expiresAt) => {
      const part = new Digest().mix(field).mix(value);
      digest.xor((expiresAt === NO_TTL ? part : part.xor('!!hexpire!!')).bytes);
    });
  },
};
