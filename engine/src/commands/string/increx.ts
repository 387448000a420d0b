import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import {
  addFloat80,
  FLOAT80_MAX,
  FLOAT80_ZERO,
  formatFloat80,
  isBelowFloat80,
  isFiniteFloat80,
  negateFloat80,
  parseFloat80,
  type Float80,
} from '../../base/float80.ts';
import { addInt64, checked, INT64_MAX, INT64_MIN, parseInt64, type Int64 } from '../../base/int64.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import type { Parsed } from '../../specs/grammar/args.ts';
import { INCREX } from '../../specs/string/index.ts';
import { implement } from '../implement.ts';
import { deadlineOf, expireWithWrite } from './expiry.ts';
import { floatIn, integerIn, storeSum } from './number.ts';

/** What differs between BYINT and BYFLOAT. */
interface Arithmetic<N> {
  readonly event: string;
  readonly unreadable: string;
  readonly zero: N;
  readonly min: N;
  readonly max: N;
  parse(text: Bytes): N | undefined;
  heldBy(object: KeyObject | undefined): N;
  /** Undefined on overflow. */
  add(a: N, b: N): N | undefined;
  /** How far it is from `held` to `sum`. */
  applied(held: N, sum: N): N;
  isBelow(a: N, b: N): boolean;
  stored(value: N): Int64 | Bytes;
  reply(value: N): Reply;
}

const INTEGERS: Arithmetic<Int64> = {
  event: 'incrby',
  unreadable: 'is not an integer or out of range',
  zero: 0,
  min: INT64_MIN,
  max: INT64_MAX,
  parse: parseInt64,
  heldBy: integerIn,
  add: addInt64,
  applied: (held, sum) => checked(BigInt(sum) - BigInt(held)) ?? fail('ERR applied increment would overflow'),
  isBelow: (a, b) => a < b,
  stored: (value) => value,
  reply: (value) => value,
};

const FLOATS: Arithmetic<Float80> = {
  event: 'incrbyfloat',
  unreadable: 'is not a valid float',
  zero: FLOAT80_ZERO,
  min: negateFloat80(FLOAT80_MAX),
  max: FLOAT80_MAX,
  parse: parseFloat80,
  heldBy: (object) => {
    const held = floatIn(object);
    return isFiniteFloat80(held) ? held : fail('ERR value cannot be Infinity');
  },
  add: addFloat80,
  applied: (held, sum) => addFloat80(sum, negateFloat80(held)) ?? fail('ERR applied increment would be Infinity'),
  isBelow: isBelowFloat80,
  stored: formatFloat80,
  reply: (value) => {
    const text = formatFloat80(value);
    return reply.double(Number(text), text);
  },
};

function increment<N>(db: Database, args: Parsed<typeof INCREX.args>, math: Arithmetic<N>, amount: N): Reply {
  const { key, lowerBound, upperBound, saturate, expiry, onlyWithoutTtl } = args;
  if (onlyWithoutTtl && expiry?.token === 'PERSIST') fail(SYNTAX);
  const min = lowerBound === undefined ? math.min : (math.parse(lowerBound) ?? fail(`ERR LBOUND ${math.unreadable}`));
  const max = upperBound === undefined ? math.max : (math.parse(upperBound) ?? fail(`ERR UBOUND ${math.unreadable}`));
  if (math.isBelow(max, min)) fail("ERR LBOUND can't be greater than UBOUND");
  if (onlyWithoutTtl && !expiry) fail('ERR ENX flag requires an expiration');
  const deadline = deadlineOf(db, 'increx', expiry);

  const existing = db.find(key, 'write');
  const held = math.heldBy(existing);
  const exact = math.add(held, amount);
  const tooHigh = exact === undefined ? math.isBelow(math.zero, amount) : math.isBelow(max, exact);
  const tooLow = exact === undefined ? !tooHigh : math.isBelow(exact, min);
  if ((tooHigh || tooLow) && !saturate) return [math.reply(held), math.reply(math.zero)];
  const sum = tooHigh ? max : tooLow ? min : exact!;
  const applied = math.applied(held, sum);

  const at = onlyWithoutTtl && existing?.expiresAt !== undefined ? undefined : deadline;
  if (at !== undefined && at <= db.env.now) {
    if (existing) db.delete(existing);
  } else {
    const object = storeSum(db, key, existing, math.stored(applied), math.stored(sum));
    db.changed(key, math.event);
    if (at !== undefined) expireWithWrite(db, object, at);
    else if (expiry?.token === 'PERSIST' && db.persist(object)) db.server.keyEvents.notify(db, key, 'persist');
  }
  return [math.reply(sum), math.reply(applied)];
}

export const increx = implement(INCREX, ({ db }, args) =>
  args.increment?.token === 'BYFLOAT'
    ? increment(db, args, FLOATS, args.increment.value)
    : increment(db, args, INTEGERS, args.increment?.value ?? 1),
);
