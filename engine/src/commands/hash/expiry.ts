import type { Bytes } from '../../base/bytes.ts';
import { inPairs } from '../../protocol/reply.ts';
import * as specs from '../../specs/hash/index.ts';
import { isDead, NO_TTL } from '../../types/hash/field.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { implement, type Handler } from '../implement.ts';
import type { TimeUnit } from '../shared/expire-time.ts';
import { readAccessOptions, readConditionAndFields, readExpiry, readOnlyFields } from './expiry-arguments.ts';
import { announce, dropIfDead, fieldClock } from './lazy-expiry.ts';
import { checkValuesFit } from './reply-size.ts';
import { NO_SUCH_FIELD, TtlChange } from './ttl-change.ts';

const HAS_NO_TTL = -1;

function setExpiry(unit: TimeUnit): Handler {
  return ({ db, argv }) => {
    const hash = db.write(argv[1], HashValue);
    const at = readExpiry(argv, 2, unit, db.env.now);
    const { condition, fields } = readConditionAndFields(argv);
    if (!hash) return fields.map(() => NO_SUCH_FIELD);
    const change = new TtlChange(db, hash, at, condition);
    const outcomes = fields.map((field) => change.apply(field));
    change.finish(argv[1]);
    return outcomes;
  };
}

export const hexpire = implement(specs.HEXPIRE, setExpiry('EX'));
export const hpexpire = implement(specs.HPEXPIRE, setExpiry('PX'));
export const hexpireat = implement(specs.HEXPIREAT, setExpiry('EXAT'));
export const hpexpireat = implement(specs.HPEXPIREAT, setExpiry('PXAT'));

function reportExpiry(express: (at: number, now: number) => number): Handler {
  return ({ db, argv }) => {
    const hash = db.read(argv[1], HashValue);
    const { now } = db.env;
    return readOnlyFields(argv).map((field) => {
      const at = hash?.updateExpiry(field);
      if (at === NO_TTL) return HAS_NO_TTL;
      return at === undefined || at <= now ? NO_SUCH_FIELD : express(at, now);
    });
  };
}

export const httl = implement(
  specs.HTTL,
  reportExpiry((at, now) => Math.ceil((at - now) / 1000)),
);
export const hpttl = implement(
  specs.HPTTL,
  reportExpiry((at, now) => at - now),
);
export const hexpiretime = implement(
  specs.HEXPIRETIME,
  reportExpiry((at) => Math.ceil(at / 1000)),
);
export const hpexpiretime = implement(
  specs.HPEXPIRETIME,
  reportExpiry((at) => at),
);

export const hpersist = implement(specs.HPERSIST, ({ db, argv }) => {
  const hash = db.write(argv[1], HashValue);
  const now = fieldClock(db);
  const persisted: Bytes[] = [];
  const outcomes = readOnlyFields(argv).map((field) => {
    const at = hash?.updateExpiry(field, (old) => (old === NO_TTL || isDead(old, now) ? undefined : NO_TTL));
    if (at === undefined || isDead(at, now)) return NO_SUCH_FIELD;
    if (at === NO_TTL) return HAS_NO_TTL;
    persisted.push(field);
    return 1;
  });
  if (hash) announce(db, argv[1], hash, { hpersist: persisted });
  return outcomes;
});

export const hgetdel = implement(specs.HGETDEL, ({ db, argv }) => {
  const hash = db.write(argv[1], HashValue);
  const fields = readOnlyFields(argv);
  if (!hash) return fields.map(() => null);
  const hexpired = fields.filter((field) => dropIfDead(db, hash, field));
  const values = fields.map((field) => hash.delete(field) ?? null);
  announce(db, argv[1], hash, { hexpired, hdel: fields.filter((_, i) => values[i] !== null) });
  return values;
});

export const hgetex = implement(specs.HGETEX, ({ db, argv }) => {
  const hash = db.write(argv[1], HashValue);
  const { words: fields, expiry } = readAccessOptions(argv, 'hgetex', db.env.now);
  if (!hash) return fields.map(() => null);
  checkValuesFit(db, hash, fields);
  const hexpired = fields.filter((field) => dropIfDead(db, hash, field));
  const change = expiry === undefined ? undefined : new TtlChange(db, hash, expiry === 'token' ? 'never' : expiry);
  const values = fields.map((field) => {
    const value = hash.get(field);
    if (value !== undefined) change?.apply(field);
    return value ?? null;
  });
  if (change) change.finish(argv[1], { hexpired });
  else announce(db, argv[1], hash, { hexpired });
  return values;
});

export const hsetex = implement(specs.HSETEX, ({ db, argv }) => {
  const key = argv[1];
  const { words, trailing, expiry, condition } = readAccessOptions(argv, 'hsetex', db.env.now);
  const pairs = inPairs(words);
  const fields = pairs.map(([field]) => field);
  const hash = condition === 'FXX' ? db.write(key, HashValue) : db.writeOrCreate(key, HashValue);
  if (!hash) return 0;
  const hexpired: Bytes[] = [];
  const exists = (field: Bytes): boolean => {
    if (dropIfDead(db, hash, field)) hexpired.push(field);
    return hash.get(field) !== undefined;
  };
  if (condition === 'FXX' ? !fields.every(exists) : condition === 'FNX' && fields.some(exists)) {
    announce(db, key, hash, { hexpired });
    return 0;
  }
  // Redis sizes up every word from the first field on, as if the options after the last were fields too.
  hash.prepareFor(words.concat(trailing));
  const change = typeof expiry === 'number' ? new TtlChange(db, hash, expiry) : undefined;
  for (const [field, value] of pairs) {
    hash.set(field, value, expiry === undefined ? 'drop-ttl' : 'keep-ttl');
    change?.apply(field);
  }
  if (change) change.finish(key, { hexpired, hset: fields });
  else announce(db, key, hash, { hexpired, hset: fields });
  return 1;
});
