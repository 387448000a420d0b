/** As INFO prints sizes: `512B`, `1.50K`, `3.00M`. */
export function humanBytes(bytes: number): string {
  const power = Math.min(5, Math.floor(Math.log2(bytes) / 10));
  return power < 1 ? `${bytes}B` : `${(bytes / 1024 ** power).toFixed(2)}${' KMGTP'[power]}`;
}
