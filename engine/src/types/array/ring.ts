import type { Bytes } from '../../base/bytes.ts';
import { advance, remainder, type Int64 } from '../../base/int64.ts';
import { untraced } from '../../base/untraced.ts';
import type { ArrayValue } from './array.ts';

/** One step back in time: before index 0 comes the highest. */
function before(index: Int64, span: Int64): Int64 {
  return advance(index === 0 ? span : index, -1);
}

/** The slots written last, newest first, holes included. */
export function latest(array: ArrayValue, count: number): (Bytes | null)[] {
  const { span } = array;
  let index = array.next;
  return Array.from({ length: Math.min(count, array.length) }, () => array.get((index = before(index, span))) ?? null);
}

/** Lays the newest unbroken run of elements out again from index 0, oldest first. */
function rebuild(array: ArrayValue, size: Int64): void {
  const { span } = array;
  const kept: Bytes[] = [];
  untraced(array.env, () => {
    for (let index = remainder(array.next, span); kept.length < size && kept.length < span;) {
      const value = array.get((index = before(index, span)));
      if (value === undefined) break;
      kept.push(value);
    }
    array.clear();
    kept.reverse().forEach((value, index) => array.set(index, value));
  });
  array.next = kept.length;
  array.report({ kind: 'array.rebuild', size, kept: kept.length });
}

/** The ring's size is stored nowhere: a change of size is inferred from the highest index and the cursor. */
export function writeRing(array: ArrayValue, size: Int64, values: readonly Bytes[]): void {
  const { span } = array;
  const hasWrapped = array.next > 0 && array.next < span;
  if (size < span || (size > span && hasWrapped)) rebuild(array, size);
  for (const value of values) {
    if (array.next >= size) {
      array.next = remainder(array.next, size);
      array.report({ kind: 'array.wrap', size, next: array.next });
    }
    const index = array.next;
    array.next = advance(index, 1);
    array.set(index, value);
  }
}
