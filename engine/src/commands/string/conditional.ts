import { lower, upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../base/errors.ts';
import { unmodelled } from '../../base/unmodelled.ts';
import { xxh3 } from '../../base/xxh3.ts';
import { OK } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import type { Chosen } from '../../specs/grammar/args.ts';
import { DELEX, DIGEST, SET } from '../../specs/string/index.ts';
import { COMPARISONS, EXPIRY_TIMES } from '../../specs/string/options.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement, parsing } from '../implement.ts';
import { storeString, stringOf } from './access.ts';
import { deadlineOf, expireWithWrite } from './expiry.ts';

type Comparison = Chosen<typeof COMPARISONS>;

const DIGEST_DIGITS = 16;

function digestOf({ env }: Database, value: StringValue): string {
  env.bytesTouched += value.length;
  unmodelled.bytes += value.length;
  return xxh3(value.peek());
}

function passes(db: Database, held: StringValue, { token, value }: Comparison): boolean {
  if (token === 'IFEQ' || token === 'IFNE') {
    return (held.length === value.length && held.bytes() === value) === (token === 'IFEQ');
  }
  if (value.length !== DIGEST_DIGITS) fail(`ERR must be exactly ${DIGEST_DIGITS} hexadecimal characters`);
  return (digestOf(db, held) === lower(value)) === (token === 'IFDEQ');
}

interface Conditions {
  existence?: string;
  comparison?: Comparison;
}

/** SET is documented to take one condition, but Redis lets NX or XX follow a comparison, and then applies both. */
function conditionsOfSet(argv: readonly Bytes[]): Conditions {
  const found: Conditions = {};
  for (let at = 3; at < argv.length; at++) {
    const token = upper(argv[at]);
    if (token === 'NX' || token === 'XX') {
      if ((found.existence ??= token) !== token) fail(SYNTAX);
    } else if (token in COMPARISONS) {
      if (found.existence || (found.comparison?.token ?? token) !== token) fail(SYNTAX);
      found.comparison = { token, value: argv[++at] } as Comparison;
    } else if (token in EXPIRY_TIMES) at++;
  }
  return found;
}

function allows(db: Database, existing: KeyObject | undefined, { existence, comparison }: Conditions): boolean {
  if (existence === (existing ? 'NX' : 'XX')) return false;
  if (comparison === undefined) return true;
  if (existing === undefined) return comparison.token === 'IFNE' || comparison.token === 'IFDNE';
  return passes(db, stringOf(existing), comparison);
}

export const setWithOptions = parsing(SET, ({ db, argv }, { key, value, condition, get, expiry }) => {
  const conditions = condition && conditionsOfSet(argv);
  const at = deadlineOf(db, 'set', expiry);
  const old = get ? (db.read(key, StringValue)?.bytes() ?? null) : null;
  const existing = db.find(key, 'write');
  if (existing && conditions?.comparison) db.find(key, 'read');
  if (conditions && !allows(db, existing, conditions)) return old;
  if (at !== undefined && at <= db.env.now) {
    if (existing) db.delete(existing);
  } else {
    const object = storeString(db, key, existing, value, expiry ? 'keep-ttl' : 'drop-ttl');
    db.settle(key, object, 'set');
    if (at !== undefined) expireWithWrite(db, object, at);
  }
  return get ? old : OK;
});

export const delex = implement(DELEX, ({ db, argv }, { key, rest }) => {
  if (argv.length !== 2 && argv.length !== 4) fail(wrongArity('delex'));
  const object = db.find(key, argv.length === 4 ? 'read' : 'write');
  if (object === undefined) return 0;
  if (argv.length === 4) {
    const { value } = object;
    if (!(value instanceof StringValue)) fail('ERR Key should be of string type if conditions are specified');
    if (!passes(db, value, rest().condition!)) return 0;
  }
  db.delete(object);
  return 1;
});

export const digest = implement(DIGEST, ({ db }, { key }) => {
  const value = db.read(key, StringValue);
  return value ? digestOf(db, value) : null;
});
