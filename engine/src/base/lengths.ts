import type { Bytes } from './bytes.ts';

export function totalLength(items: readonly Bytes[], from = 0): number {
  let bytes = 0;
  for (let i = from; i < items.length; i++) bytes += items[i].length;
  return bytes;
}

export function longestLength(items: readonly { readonly length: number }[], from = 0): number {
  let most = 0;
  for (let i = from; i < items.length; i++) most = Math.max(most, items[i].length);
  return most;
}
