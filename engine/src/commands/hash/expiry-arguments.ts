/** The words after the key in commands with a FIELDS clause. Redis has three dialects, each with its own errors. */
import { lower, upper, type Bytes } from '../../base/bytes.ts';
import { fail, wrongArity } from '../../base/errors.ts';
import { INT32_MAX } from '../../base/int64.ts';
import { readInt64, readInteger } from '../../specs/grammar/args.ts';
import { LATEST_FIELD_EXPIRY } from '../../types/hash/field.ts';
import { invalidExpireTime, toUnixMs, type TimeUnit } from '../shared/expire-time.ts';

const TIME_UNITS = ['EX', 'PX', 'EXAT', 'PXAT'];
const CONDITIONS = ['NX', 'XX', 'GT', 'LT'];

/** Gives Unix milliseconds. */
export function readExpiry(argv: readonly Bytes[], index: number, unit: TimeUnit, now: number): number {
  const amount = readInt64(argv[index], { min: 0, rangeError: 'ERR invalid expire time, must be >= 0' });
  const at = Number(toUnixMs(amount, unit, now) ?? Infinity);
  return at <= LATEST_FIELD_EXPIRY ? at : fail(invalidExpireTime(lower(argv[0])));
}

/** HTTL's dialect: the clause is all there is. */
export function readOnlyFields(argv: readonly Bytes[]): Bytes[] {
  if (upper(argv[2]) !== 'FIELDS') fail('ERR Mandatory argument FIELDS is missing or not at the right position');
  const count = readInteger(argv[3], { min: 1, error: 'ERR Number of fields must be a positive integer' });
  if (count !== argv.length - 4) fail('ERR The `numfields` parameter must match the number of arguments');
  return argv.slice(4);
}

interface Dialect {
  /** Where the options start. */
  readonly from: number;
  readonly wordsPerField: number;
  /** The fewest words after FIELDS that are looked at, and the error for fewer. */
  readonly least: number;
  readonly tooShort: string;
  readonly badCount: string;
  /** Takes the option at `index` and says how many words it has, or 0 if there is no such option. */
  readonly option: (token: string, index: number) => number;
}

interface Clause {
  readonly words: Bytes[];
  /** The options that follow it. */
  readonly trailing: Bytes[];
}

/** The clause may stand anywhere among the options. */
function readAroundFields(argv: readonly Bytes[], dialect: Dialect): Clause {
  let clause: Clause | undefined;
  for (let i = dialect.from; i < argv.length;) {
    const token = upper(argv[i]);
    if (token !== 'FIELDS') {
      i += dialect.option(token, i) || fail(`ERR unknown argument: ${argv[i].split('\0', 1)[0]}`);
      continue;
    }
    if (clause) fail('ERR FIELDS keyword specified multiple times');
    if (i + dialect.least >= argv.length) fail(dialect.tooShort);
    const count = readInteger(argv[i + 1], { min: 1, max: INT32_MAX, error: dialect.badCount });
    const end = i + 2 + count * dialect.wordsPerField;
    if (end > argv.length) fail('ERR wrong number of arguments');
    clause = { words: argv.slice(i + 2, end), trailing: argv.slice(end) };
    i = end;
  }
  return clause ?? fail('ERR missing FIELDS argument');
}

/** HEXPIRE's dialect, after the time. */
export function readConditionAndFields(argv: readonly Bytes[]): { condition?: string; fields: Bytes[] } {
  const conditions = new Set<string>();
  const { words: fields } = readAroundFields(argv, {
    from: 3,
    wordsPerField: 1,
    least: 2,
    tooShort: 'ERR FIELDS requires at least numfields and one field argument',
    badCount: 'ERR Parameter `numFields` should be greater than 0',
    option: (token) => {
      if (!CONDITIONS.includes(token)) return 0;
      conditions.add(token);
      return 1;
    },
  });
  if (conditions.size > 1) fail('ERR Multiple condition flags specified');
  return { condition: [...conditions][0], fields };
}

export interface AccessOptions extends Clause {
  /** Unix milliseconds, or the bare token: PERSIST for HGETEX, KEEPTTL for HSETEX. */
  expiry?: number | 'token';
  condition?: 'FNX' | 'FXX';
}

/** The dialect of HGETEX and HSETEX. */
export function readAccessOptions(argv: readonly Bytes[], command: 'hgetex' | 'hsetex', now: number): AccessOptions {
  const options: Omit<AccessOptions, keyof Clause> = {};
  const bare = command === 'hgetex' ? 'PERSIST' : 'KEEPTTL';
  const option = (token: string, index: number): number => {
    if (command === 'hsetex' && (token === 'FNX' || token === 'FXX')) {
      if (options.condition) fail('ERR Only one of FXX or FNX arguments can be specified');
      options.condition = token;
      return 1;
    }
    if (token !== bare && !TIME_UNITS.includes(token)) return 0;
    if (options.expiry !== undefined) fail(`ERR Only one of EX, PX, EXAT, PXAT or ${bare} arguments can be specified`);
    if (token !== bare && index + 1 === argv.length) fail('ERR missing expire time');
    options.expiry = token === bare ? 'token' : readExpiry(argv, index + 1, token as TimeUnit, now);
    return token === bare ? 1 : 2;
  };
  const clause = readAroundFields(argv, {
    from: 2,
    wordsPerField: command === 'hgetex' ? 1 : 2,
    least: 1,
    tooShort: wrongArity(command),
    badCount: 'ERR invalid number of fields',
    option,
  });
  return Object.assign(options, clause);
}
