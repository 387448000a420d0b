/** Something worked out from a structure, to make its next reads quick. It is not state, and can go at any time. */
export interface Memo<T> {
  value: T | undefined;
}

const BUDGET_BYTES = 8 * 1024 * 1024;
/** A JavaScript string's header and its place in an array. */
const ITEM_BYTES = 40;
const MEMO_BYTES = 512;

let memos: Memo<unknown>[] = [];
let spent = 0;

function weight(items: number, bytes: number): number {
  return MEMO_BYTES + items * ITEM_BYTES + bytes;
}

export function fitsMemo(items: number, bytes: number): boolean {
  return weight(items, bytes) <= BUDGET_BYTES / 4;
}

/** Keeps `value`, which holds so many strings of so many bytes in all. Past a budget, every earlier memo is emptied. */
export function memoize<T>(value: T, items: number, bytes: number): Memo<T> {
  if (spent + weight(items, bytes) > BUDGET_BYTES) {
    for (const memo of memos) memo.value = undefined;
    memos = [];
    spent = 0;
  }
  const memo = { value };
  memos.push(memo);
  spent += weight(items, bytes);
  return memo;
}
