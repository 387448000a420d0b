import { sdsBytes, sizeClass } from '../../base/allocator.ts';
import { preview, type Bytes } from '../../base/bytes.ts';
import { decimal, parseInt64 } from '../../base/int64.ts';
import { DictListing } from '../../structures/dict-listing.ts';
import { randomNode } from '../../structures/dict-sample.ts';
import { dictWindow } from '../../structures/dict-window.ts';
import type { Dict, DictNode } from '../../structures/dict.ts';
import { intsetWindow, type IntsetWindow } from '../../structures/intset-window.ts';
import type { Intset } from '../../structures/intset.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { NONE } from '../../structures/listpack-entry.ts';
import type { Listpack } from '../../structures/listpack.ts';
import type { HashtableWindow, PackedWindow } from '../shared-windows.ts';
import { dictRows, listpackRows } from '../table-rows.ts';
import type { Rows } from '../value.ts';

/** A set's three encodings, behind the same operations. None of them knows its own limits. */
export type Members = IntsetMembers | PackedMembers | TableMembers;

export class IntsetMembers {
  readonly encoding = 'intset';

  constructor(readonly structure: Intset) {}

  has(member: Bytes): boolean {
    const value = parseInt64(member);
    return value !== undefined && this.structure.has(value);
  }

  append(member: Bytes): void {
    this.structure.add(parseInt64(member)!);
  }

  delete(member: Bytes): boolean {
    const value = parseInt64(member);
    return value !== undefined && this.structure.delete(value);
  }

  random(): Bytes {
    const { structure } = this;
    return decimal(structure.get(structure.env.random.sampling.below(structure.count)));
  }

  toArray(from = 0, to: number = this.structure.count): Bytes[] {
    const members = new Array<Bytes>(to - from);
    for (let i = from; i < to; i++) members[i - from] = decimal(this.structure.get(i));
    return members;
  }

  memoryUsage(): number {
    return this.structure.size;
  }

  allocatedBytes(): number {
    return sizeClass(this.structure.size);
  }

  clone(): IntsetMembers {
    return new IntsetMembers(this.structure.clone());
  }

  window(at?: number): IntsetWindow {
    return intsetWindow(this.structure, at);
  }

  rows(cursor: number, count: number): Rows {
    const total = this.structure.count;
    const rows = this.toArray(Math.min(cursor, total), Math.min(cursor + count, total)).map((member) => [
      preview(member),
    ]);
    return { rows, next: cursor + count < total ? cursor + count : undefined };
  }
}

export class PackedMembers {
  readonly encoding = 'listpack';

  constructor(readonly structure: Listpack) {}

  has(member: Bytes): boolean {
    return this.structure.find(member) !== NONE;
  }

  append(member: Bytes): void {
    this.structure.append(member);
  }

  delete(member: Bytes): boolean {
    const at = this.structure.find(member);
    if (at !== NONE) this.structure.remove(at);
    return at !== NONE;
  }

  random(): Bytes {
    const { structure } = this;
    return structure.get(structure.seek(structure.env.random.sampling.below(structure.count)));
  }

  toArray(): Bytes[] {
    return this.structure.toArray();
  }

  memoryUsage(): number {
    return this.structure.size;
  }

  allocatedBytes(): number {
    return sizeClass(this.structure.size);
  }

  clone(): PackedMembers {
    return new PackedMembers(this.structure.clone());
  }

  window(at?: number): PackedWindow {
    return { view: 'listpack', columns: ['member'], listpack: listpackWindow(this.structure, at) };
  }

  rows(cursor: number, count: number): Rows {
    return listpackRows(this.structure, cursor, count, 1);
  }
}

export interface MemberNode extends DictNode<MemberNode> {}

export class TableMembers {
  readonly encoding = 'hashtable';
  private readonly listing = new DictListing();

  constructor(
    readonly structure: Dict<MemberNode>,
    /** Sums over the members: their own bytes, those with sds headers, and those rounded to size classes. */
    public payloadBytes = 0,
    private stringBytes = 0,
    private roundedBytes = 0,
  ) {}

  has(member: Bytes): boolean {
    return this.structure.find(member) !== undefined;
  }

  add(member: Bytes): boolean {
    const hash = this.structure.hashOf(member);
    if (this.structure.find(member, hash)) return false;
    this.append(member, hash);
    return true;
  }

  append(member: Bytes, hash?: number): void {
    this.account(member, 1);
    this.structure.add({ key: member, hash: 0, next: undefined }, hash);
  }

  delete(member: Bytes): boolean {
    const node = this.structure.find(member);
    if (!node) return false;
    this.account(member, -1);
    this.structure.unlink(node);
    return true;
  }

  random(): Bytes {
    return randomNode(this.structure)!.key;
  }

  toArray(): Bytes[] {
    return this.listing.of(this.structure, this.payloadBytes, (nodes) => nodes.map(({ key }) => key));
  }

  memoryUsage(): number {
    return this.structure.memoryUsage() + this.stringBytes;
  }

  allocatedBytes(): number {
    return this.structure.allocatedBytes() + this.roundedBytes;
  }

  clone(): TableMembers {
    const table = this.structure.clone(({ key, hash }) => ({ key, hash, next: undefined }));
    return new TableMembers(table, this.payloadBytes, this.stringBytes, this.roundedBytes);
  }

  window(at?: number): HashtableWindow {
    return { view: 'hashtable', dict: dictWindow(this.structure, at) };
  }

  rows(cursor: number, count: number): Rows {
    return dictRows(this.structure, cursor, count, ({ key }) => [preview(key)]);
  }

  private account({ length }: Bytes, sign: 1 | -1): void {
    const bytes = sdsBytes(length);
    this.listing.forget();
    this.payloadBytes += sign * length;
    this.stringBytes += sign * bytes;
    this.roundedBytes += sign * sizeClass(bytes);
  }
}
