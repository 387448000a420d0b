/** The size jemalloc hands out for a request: multiples of 8 up to 64, then four classes per doubling. */
export function sizeClass(bytes: number): number {
  if (bytes <= 64) return (bytes + 7) & ~7;
  if (bytes > 2 ** 30) {
    const step = 2 ** (Math.ceil(Math.log2(bytes)) - 3);
    return Math.ceil(bytes / step) * step;
  }
  const mask = (1 << (29 - Math.clz32(bytes - 1))) - 1;
  return (bytes + mask) & ~mask;
}

/** The header of an sds string that will not grow. */
export function sdsHeaderBytes(length: number): number {
  if (length < 32) return length === 0 ? 3 : 1;
  return length < 253 ? 3 : length < 65531 ? 5 : 9;
}

/** What MEMORY USAGE counts for a separate sds string; the shortest header has no room to record rounding. */
export function sdsBytes(length: number): number {
  const needed = sdsHeaderBytes(length) + length + 1;
  return length > 0 && length < 32 ? needed : sizeClass(needed);
}
