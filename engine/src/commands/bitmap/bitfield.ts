import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { INT64_MIN, narrow, parseInt64 } from '../../base/int64.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { BITFIELD, BITFIELD_RO } from '../../specs/bitmap/index.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import { OVERFLOWS, type FieldType, type Overflow } from '../../types/string/bitmap.ts';
import { implement } from '../implement.ts';
import { bitmapReaching, readBitmap, readOffset } from './access.ts';

interface Operation {
  readonly name: string;
  readonly type: FieldType;
  readonly offset: number;
  /** Absent for GET. */
  readonly operand: bigint | undefined;
  readonly overflow: Overflow;
}

const WORDS_AFTER = new Map([
  ['OVERFLOW', 1],
  ['GET', 2],
  ['SET', 3],
  ['INCRBY', 3],
]);

function readType(text: Bytes): FieldType {
  const signed = text[0] === 'i';
  const width = Number(parseInt64(text.slice(1)) ?? 0);
  if ((signed || text[0] === 'u') && width >= 1 && width <= (signed ? 64 : 63)) return { signed, width };
  return fail('ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.');
}

/** Read here and not by the grammar, because whether an offset is valid depends on its type and on a setting. */
function readOperations({ db, argv }: Client): Operation[] {
  const operations: Operation[] = [];
  let overflow: Overflow = 'WRAP';
  for (let at = 2; at < argv.length;) {
    const name = upper(argv[at++]);
    const count = WORDS_AFTER.get(name) ?? Infinity;
    if (at + count > argv.length) fail(SYNTAX);
    const [first, position, operand] = argv.slice(at, (at += count));
    if (name === 'OVERFLOW') {
      overflow = OVERFLOWS.find((known) => known === upper(first)) ?? fail('ERR Invalid OVERFLOW type specified');
      continue;
    }
    const type = readType(first);
    const offset = position[0] === '#' ? readOffset(db, position.slice(1), type.width) : readOffset(db, position);
    operations.push({ name, type, offset, overflow, operand: name === 'GET' ? undefined : BigInt(readInt64(operand)) });
  }
  return operations;
}

/** SET takes some negative numbers as the huge ones with the same 64 bits, and so saturates upwards. */
function asSetTakesIt({ signed, width }: FieldType, value: bigint): bigint {
  const wraps = !signed || (width < 64 && value < INT64_MIN + (1n << BigInt(width - 1)));
  return wraps ? BigInt.asUintN(64, value) : value;
}

function read(db: Database, key: Bytes, operations: readonly Operation[]): Reply {
  const bitmap = readBitmap(db, key);
  return operations.map(({ type, offset }) => narrow(bitmap?.getField(type, offset) ?? 0n));
}

export const bitfield = implement(BITFIELD, (client) => {
  const { db } = client;
  const key = client.argv[1];
  const operations = readOperations(client);
  const writes = operations.filter(({ name }) => name !== 'GET');
  if (writes.length === 0) return read(db, key, operations);

  const lastBit = writes.reduce((last, { offset, type }) => Math.max(last, offset + type.width - 1), 0);
  const { bitmap, grew } = bitmapReaching(db, key, lastBit);
  let changes = 0;
  const replies = operations.map(({ name, type, offset, operand, overflow }) => {
    if (operand === undefined) return narrow(bitmap.getField(type, offset));
    const given = asSetTakesIt(type, operand);
    const { held, stored } = bitmap.changeField(type, offset, overflow, (old) =>
      name === 'SET' ? given : old + operand,
    );
    if (stored === undefined) return null;
    if (grew || stored !== held) changes++;
    return narrow(name === 'SET' ? held : stored);
  });
  if (changes > 0) db.changed(key, 'setbit');
  return replies;
});

export const bitfieldRo = implement(BITFIELD_RO, (client) => {
  const operations = readOperations(client);
  if (operations.some(({ name }) => name !== 'GET')) fail('ERR BITFIELD_RO only supports the GET subcommand');
  return read(client.db, client.argv[1], operations);
});
