import { fromBuffer, toBuffer, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import { QuicklistNode } from '../structures/quicklist-node.ts';
import { HashValue } from './hash/hash.ts';
import { PackedFields } from './hash/packed-fields.ts';
import { ListValue } from './list/list.ts';
import { IntsetMembers, PackedMembers, TableMembers } from './set/members.ts';
import { SetValue } from './set/set.ts';
import type { Value } from './value.ts';
import { PackedZset } from './zset/packed.ts';
import { ZsetValue } from './zset/zset.ts';

type Kind = 'hash' | 'list' | 'set' | 'intset' | 'zset' | 'geo';

/** From here on, a value's bytes outweigh the objects around them. */
const LARGEST_BYTES = 512;

function parkAs(kind: Kind, { env, buffer, size }: Listpack | Intset): Parked | undefined {
  return size <= LARGEST_BYTES ? new Parked(env, kind, fromBuffer(buffer, 0, size)) : undefined;
}

/** A small collection as one immutable string, which takes a fifth of the JavaScript memory and needs no copying. */
export class Parked {
  constructor(
    private readonly env: Env,
    private readonly kind: Kind,
    private readonly bytes: Bytes,
  ) {}

  /** Undefined unless the value is small and its bytes say all that there is to say of it. */
  static from(value: Value): Parked | undefined {
    if (value instanceof HashValue)
      return value.fields.encoding === 'listpack' ? parkAs('hash', value.fields.structure) : undefined;
    if (value instanceof ZsetValue) return value.listpack && parkAs(value.usedAsGeo ? 'geo' : 'zset', value.listpack);
    if (value instanceof SetValue && !(value.members instanceof TableMembers))
      return parkAs(value.encoding === 'intset' ? 'intset' : 'set', value.members.structure);
    if (value instanceof ListValue && value.encoding === 'listpack' && value.chain.lastNodeId === 1)
      return value.chain.head && parkAs('list', value.chain.head.pack);
    return undefined;
  }

  /** A new value each time. */
  wake(): Value {
    const { env, kind } = this;
    const bytes = toBuffer(this.bytes);
    if (kind === 'intset') return new SetValue(env, new IntsetMembers(Intset.trusting(env, bytes)));
    const pack = Listpack.trusting(env, bytes);
    if (kind === 'hash') return new HashValue(env, new PackedFields(pack, 2));
    if (kind === 'set') return new SetValue(env, new PackedMembers(pack));
    if (kind === 'list') {
      const { steps } = env;
      const list = new ListValue(env);
      list.chain.append(new QuicklistNode(pack));
      env.steps = steps;
      return list;
    }
    const zset = new ZsetValue(env, new PackedZset(pack));
    zset.usedAsGeo = kind === 'geo';
    return zset;
  }
}
