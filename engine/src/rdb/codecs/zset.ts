import { fromBuffer, type Bytes } from '../../base/bytes.ts';
import { formatByDigits, parseLooseDouble } from '../../base/double.ts';
import type { Listpack } from '../../structures/listpack.ts';
import { entryCut, precedes } from '../../structures/skiplist-cut.ts';
import { PackedZset } from '../../types/zset/packed.ts';
import { sortEntries } from '../../types/zset/sort.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import type { Codec } from '../codec.ts';
import { Digest } from '../digest.ts';
import { damaged } from '../format.ts';
import { upgradedZiplist } from '../legacy.ts';
import type { RdbReader } from '../reader.ts';

const TEXT_SCORES = 3;
const BINARY_SCORES = 5;
const ZIPLIST = 12;
const LISTPACK = 17;
const LEAST_MEMBER_BYTES = 32;

/** In place of a text score's length. */
const SPECIAL_SCORES: Record<number, number> = { 253: NaN, 254: Infinity, 255: -Infinity };

function textScore(input: RdbReader): number {
  const length = input.byte();
  return SPECIAL_SCORES[length] ?? parseLooseDouble(fromBuffer(input.raw(length))) ?? NaN;
}

function checkEntries(distinct: number, scores: readonly number[]): void {
  if (scores.length === 0) damaged('a sorted set is empty');
  if (distinct !== scores.length) damaged('a sorted set has a member twice');
  if (scores.some(Number.isNaN)) damaged('a score is not a number');
}

function loadEntries(input: RdbReader, readScore: (input: RdbReader) => number): ZsetValue {
  const scored = new Map<Bytes, number>();
  const scores = Array.from({ length: input.count(LEAST_MEMBER_BYTES) }, () => {
    const member = input.string();
    const score = readScore(input);
    scored.set(member, score);
    return score;
  });
  checkEntries(scored.size, scores);
  return ZsetValue.fromSorted(input.env, sortEntries(scored));
}

/** The bytes are kept as they came, and only their number of entries can force a skiplist. */
function loadPacked(pack: Listpack): ZsetValue {
  if (pack.count % 2 !== 0) damaged('a member has no score');
  const zset = new ZsetValue(pack.env, new PackedZset(pack));
  const { members, scores } = zset.peek(0, zset.length);
  checkEntries(new Set(members).size, scores);
  if (members.some((member, i) => i > 0 && !precedes(entryCut(scores[i], member), scores[i - 1], members[i - 1])))
    damaged('a sorted set is out of order');
  if (zset.length > pack.env.config['zset-max-listpack-entries']) zset.reencode('skiplist');
  return zset;
}

export const zsetCodec: Codec<ZsetValue> = {
  typeByte: (zset) => (zset.listpack ? LISTPACK : BINARY_SCORES),

  save(out, zset) {
    if (zset.listpack) return out.string(zset.listpack.bytes());
    const { members, scores } = zset.peek(0, zset.length);
    out.length(members.length);
    // Highest first, so that Redis's loader always inserts at the head.
    for (let i = members.length - 1; i >= 0; i--) {
      out.string(members[i]);
      out.double(scores[i]);
    }
  },

  loaders: {
    [TEXT_SCORES]: (input) => loadEntries(input, textScore),
    [BINARY_SCORES]: (input) => loadEntries(input, () => input.double()),
    [LISTPACK]: (input) => loadPacked(input.listpack()),
    [ZIPLIST]: (input) => loadPacked(upgradedZiplist(input)),
  },

  digest(digest, zset) {
    const { members, scores } = zset.peek(0, zset.length);
    members.forEach((member, i) => digest.xor(new Digest().mix(member).mix(formatByDigits(scores[i])).bytes));
  },
};
