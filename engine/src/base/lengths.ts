import type { Bytes } from './bytes.ts';

export function totalLength(items: readonly Bytes[]): number {
  let bytes = 0;
  for (let i = 0; i < items.length; i++) bytes += items[i].length;
  return bytes;
}

export function longestLength(items: readonly { readonly length: number }[]): number {
  return items.reduce((most, item) => Math.max(most, item.length), 0);
}
