import { fromBuffer, toBuffer, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { bodyBytesAt, canonical, entryBytes, stringHeaderBytes, writeEntry } from './listpack-entry.ts';
import { EMPTY_LISTPACK_BYTES, Listpack, LISTPACK_HEADER_BYTES } from './listpack.ts';
import { compress, decompress } from './lzf.ts';

export const NODE_BYTES = 40;
const LZF_HEADER_BYTES = 8;
/** Smaller nodes, and those that LZF would shrink by no more than the second figure, are left as they are. */
const SMALLEST_COMPRESSED = 48;
const SMALLEST_SAVING = 8;
const NO_BYTES = new Uint8Array(0);

/** The length, as a client sees them, of the entries from byte `from` up to `to`. */
export function payloadBetween(pack: Listpack, from: number, to: number): number {
  let bytes = 0;
  for (let at = from; at < to; at = pack.after(at)) {
    const header = stringHeaderBytes(pack.buffer[at]);
    bytes += header > 0 ? bodyBytesAt(pack.buffer, at) - header : pack.get(at).length;
  }
  return bytes;
}

/** Builds a listpack without telling the trace, for bytes that Redis never keeps in that form. */
function wrap(env: Env, item: Bytes): Listpack {
  const element = canonical(item);
  const bytes = new Uint8Array(EMPTY_LISTPACK_BYTES + entryBytes(element));
  writeEntry(bytes, LISTPACK_HEADER_BYTES, element);
  return new Listpack(env, bytes, 1);
}

/**
 * A link of a quicklist. A plain node is one huge item with no listpack around it; here it has one all the same, so
 * that every node is read alike, and only `size` and `content` tell the difference.
 */
export class QuicklistNode {
  prev: QuicklistNode | undefined = undefined;
  next: QuicklistNode | undefined = undefined;
  /** Lets a picture follow the node while others come and go. */
  id = 0;
  /** While this is set, `pack` has its bytes only between `expand` and `collapse`. */
  lzf: Uint8Array | undefined = undefined;
  /** What the list's totals now hold for this node. */
  countedItems = 0;
  countedBytes = 0;

  constructor(
    readonly pack: Listpack,
    public payload: number = payloadBetween(pack, LISTPACK_HEADER_BYTES, pack.end),
    readonly plain = false,
  ) {}

  static plain(env: Env, item: Bytes): QuicklistNode {
    return new QuicklistNode(wrap(env, item), item.length, true);
  }

  /** Before compression. */
  get size(): number {
    return this.plain ? this.payload : this.pack.size;
  }

  get storedBytes(): number {
    return this.lzf ? LZF_HEADER_BYTES + this.lzf.length : this.size;
  }

  get isCollapsed(): boolean {
    return this.pack.buffer.length === 0;
  }

  /** The node's listpack, or a passing copy of it if the node is compressed. */
  peek(): Listpack {
    if (!this.isCollapsed) return this.pack;
    const { env, count } = this.pack;
    const bytes = decompress(this.lzf!, this.size)!;
    return this.plain ? wrap(env, fromBuffer(bytes)) : new Listpack(env, bytes, count);
  }

  /** The bytes that Redis stores, before compression. */
  content(): Uint8Array {
    const pack = this.peek();
    return this.plain ? toBuffer(pack.get(LISTPACK_HEADER_BYTES)) : pack.bytes();
  }

  expand(): void {
    this.pack.buffer = this.peek().buffer;
    this.pack.env.bytesTouched += this.size;
  }

  /** Keeps only the compressed form, if that is worth having. */
  collapse(): boolean {
    if (!this.lzf && this.size >= SMALLEST_COMPRESSED) {
      const lzf = compress(this.content(), this.size);
      this.pack.env.bytesTouched += this.size;
      if (lzf && lzf.length + SMALLEST_SAVING < this.size) this.lzf = lzf;
    }
    if (!this.lzf) return false;
    this.pack.buffer = NO_BYTES;
    this.pack.forget();
    return true;
  }

  clone(): QuicklistNode {
    const pack = this.isCollapsed ? Object.assign(new Listpack(this.pack.env), this.pack) : this.pack.clone();
    return Object.assign(new QuicklistNode(pack, this.payload, this.plain), { id: this.id, lzf: this.lzf });
  }
}
