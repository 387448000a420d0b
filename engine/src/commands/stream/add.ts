import { preview, type Bytes } from '../../base/bytes.ts';
import { fail, wrongArity } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import { compareIds, formatId, idAfter, isMinId, parseId, type StreamId } from '../../base/stream-id.ts';
import { XADD } from '../../specs/stream/index.ts';
import { INVALID_ID, readId } from '../../specs/stream/shared.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { trim, type TrimRule } from '../../types/stream/trim.ts';
import { implement } from '../implement.ts';
import { fingerprint } from './fingerprint.ts';
import { TrimOptions } from './trim-options.ts';
import { Words } from './words.ts';

/** Neither part for `*`, and only the first for `ms-*`. */
interface WantedId {
  readonly ms?: Int64;
  readonly seq?: Int64;
}

/** Without an `iid`, the entry's contents stand for it. */
interface Claim {
  readonly producer: Bytes;
  readonly iid?: Bytes;
}

interface Request {
  readonly wanted: WantedId;
  readonly items: Bytes[];
  readonly mayCreate: boolean;
  readonly claim: Claim | undefined;
  readonly rule: TrimRule | undefined;
}

function readWantedId(word: Bytes): WantedId {
  if (word === '*') return {};
  return word.endsWith('-*') ? { ms: (parseId(`${word.slice(0, -1)}0`) ?? fail(INVALID_ID)).ms } : readId(word);
}

function takeClaim(words: Words, earlier: Claim | undefined): Claim | undefined {
  const token = words.take('IDMPAUTO', 1) ? 'IDMPAUTO' : words.take('IDMP', 2) ? 'IDMP' : undefined;
  if (!token) return undefined;
  if (earlier) fail('ERR syntax error, IDMP/IDMPAUTO specified multiple times');
  const nonEmpty = (what: string): Bytes =>
    words.next() || fail(`ERR syntax error, ${token} requires a non-empty ${what} ID`);
  return { producer: nonEmpty('producer'), iid: token === 'IDMP' ? nonEmpty('idempotent') : undefined };
}

/** Ids start with `*` or a digit, and options with a letter. */
function isOption(word: Bytes): boolean {
  return word.charCodeAt(0) > 64;
}

function parse(argv: readonly Bytes[], entriesPerNode: number): Request {
  const words = new Words(argv, 2);
  const options = new TrimOptions();
  let mayCreate = true;
  let claim: Claim | undefined;
  while (words.left > 0 && isOption(words.peek())) {
    if (words.take('NOMKSTREAM')) mayCreate = false;
    else if (!options.take(words)) claim = takeClaim(words, claim) ?? fail(INVALID_ID);
  }
  const wanted = words.left > 0 ? readWantedId(words.next()) : {};
  if (claim && wanted.ms !== undefined)
    fail('ERR syntax error, IDMP/IDMPAUTO can be used only with auto-generated IDs');
  const rule = options.rule(entriesPerNode);
  if (words.left === 0 || words.left % 2 !== 0) fail(wrongArity('xadd'));
  if (isMinId(wanted as StreamId)) fail('ERR The ID specified in XADD must be greater than 0-0');
  return { wanted, items: words.rest(), mayCreate, claim, rule };
}

function chooseId({ ms, seq }: WantedId, last: StreamId, now: number): StreamId {
  const next = idAfter(last) ?? fail('ERR The stream has exhausted the last possible ID, unable to add more items');
  if (ms === undefined) return now > last.ms ? { ms: now, seq: 0 } : next;
  const id = { ms, seq: seq ?? (ms === next.ms ? next.seq : 0) };
  return compareIds(id, last) > 0
    ? id
    : fail('ERR The ID specified in XADD is equal or smaller than the target stream top item');
}

export const xadd = implement(XADD, ({ db, argv }) => {
  const { env } = db;
  const key = argv[1];
  const { wanted, items, mayCreate, claim, rule } = parse(argv, env.config['stream-node-max-entries']);
  const stream = mayCreate ? db.writeOrCreate(key, StreamValue) : db.write(key, StreamValue);
  if (!stream) return null;

  const { log, idempotency } = stream;
  const iid = claim && (claim.iid ?? fingerprint(items));
  const earlier = claim && idempotency.find(claim.producer, iid!);
  if (earlier) {
    idempotency.duplicates++;
    log.report({ kind: 'stream.duplicate', id: formatId(earlier), producer: preview(claim.producer) }, earlier);
    return formatId(earlier);
  }

  const id = chooseId(wanted, log.lastId, env.now);
  log.append({ id, items });
  if (claim) idempotency.record(claim.producer, iid!, id);
  const trimmed = rule ? trim(stream, rule) : 0;
  db.changed(key, 'xadd');
  if (trimmed > 0) db.server.keyEvents.notify(db, key, 'xtrim', stream);
  return formatId(id);
});
