import type { StringValue } from './string.ts';

/** What DEBUG SDSLEN says of the value; undefined for an `int`. `slack` is the unused end of the key's object. */
export function stringDebugLengths(
  value: StringValue,
  slack: number,
): { length: number; avail: number; allocated: number } | undefined {
  const { data, length } = value;
  if (typeof data === 'string') return { length, avail: slack, allocated: 0 };
  return typeof data === 'object'
    ? { length, avail: data.capacity - length, allocated: data.memoryUsage() }
    : undefined;
}
