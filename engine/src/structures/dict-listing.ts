import type { Bytes } from '../base/bytes.ts';
import { fitsMemo, memoize, type Memo } from '../base/memo.ts';
import type { Dict, DictNode } from './dict.ts';

/** A table's strings in bucket order, kept from one whole read to the next. Call `forget` at every change. */
export class DictListing {
  private memo: Memo<Bytes[]> | undefined = undefined;
  /** How far a rehash had got, as each of its steps changes the order. */
  private moved = 0;

  forget(): void {
    this.memo = undefined;
  }

  /** The caller's own copy of what `list` makes of the nodes, which hold so many bytes. */
  of<N extends DictNode<N>>(dict: Dict<N>, bytes: number, list: (nodes: N[]) => Bytes[]): Bytes[] {
    const moved = dict.target ? dict.targetCount : -1;
    if (this.memo?.value && moved === this.moved) return this.memo.value.slice();
    const items = list(dict.nodes());
    this.memo = fitsMemo(items.length, bytes) ? memoize(items.slice(), items.length, bytes) : undefined;
    this.moved = moved;
    return items;
  }
}
