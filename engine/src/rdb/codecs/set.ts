import type { Bytes } from '../../base/bytes.ts';
import { Intset } from '../../structures/intset.ts';
import { IntsetMembers, PackedMembers, TableMembers } from '../../types/set/members.ts';
import { SetValue, type SetEncoding } from '../../types/set/set.ts';
import type { Codec } from '../codec.ts';
import { damaged } from '../format.ts';
import type { RdbReader } from '../reader.ts';

const TYPE_BYTES: Record<SetEncoding, number> = { hashtable: 2, intset: 11, listpack: 20 };
const LEAST_MEMBER_BYTES = 16;

function distinct(members: Bytes[]): Bytes[] {
  return new Set(members).size === members.length ? members : damaged('a set has the same member twice');
}

/** A compact set is taken as it is, unless it has too many members; their length is not looked at. */
function adopt({ env }: RdbReader, members: IntsetMembers | PackedMembers): SetValue {
  const set = new SetValue(env, members);
  if (set.length > env.config[`set-max-${members.encoding}-entries`]) set.reencode('hashtable');
  return set;
}

function loadMembers(input: RdbReader): SetValue {
  const { env } = input;
  const members = distinct(Array.from({ length: input.count(LEAST_MEMBER_BYTES) }, () => input.string()));
  // Leading integers pass through an intset on the way to a listpack, which sorts them.
  const encoding = members.length > env.config['set-max-intset-entries'] ? 'hashtable' : 'intset';
  return SetValue.empty(env, encoding, members.length).addAll(members);
}

export const setCodec: Codec<SetValue> = {
  typeByte: (set) => TYPE_BYTES[set.encoding],

  save(out, { members }) {
    if (!(members instanceof TableMembers)) return out.string(members.structure.bytes());
    out.length(members.structure.count);
    members.structure.forEach(({ key }) => out.string(key));
  },

  loaders: {
    [TYPE_BYTES.hashtable]: loadMembers,
    [TYPE_BYTES.intset]: (input) =>
      adopt(input, new IntsetMembers(Intset.parse(input.env, input.buffer()) ?? damaged('an intset is malformed'))),
    [TYPE_BYTES.listpack]: (input) => {
      const pack = input.listpack();
      distinct(pack.toArray());
      return adopt(input, new PackedMembers(pack));
    },
  },

  digest(digest, { members }) {
    for (const member of members.toArray()) digest.xor(member);
  },
};
