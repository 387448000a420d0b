const WHOLE = new Intl.NumberFormat('en');
const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const BYTE_UNITS = ['KB', 'MB', 'GB', 'TB'];

/** 1,234,567: both languages group digits alike. */
export function formatCount(count: number | bigint): string {
  return WHOLE.format(count);
}

/** For English: `1 byte`, `2 bytes`, `3 entries`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Of sentences joined as in English: Chinese puts no space after its punctuation. */
export function closeUp(text: string): string {
  return text.replace(/(?<=[。：）]) /g, '');
}

/** In powers of 1024, as Redis prints memory. */
export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length, Math.floor(Math.log2(Math.max(1, Math.abs(bytes))) / 10));
  return power === 0 ? `${bytes} B` : `${THREE_DIGITS.format(bytes / 1024 ** power)} ${BYTE_UNITS[power - 1]}`;
}

export const TIME_UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 } as const;

/** The two largest units, as in `3m 20s`. */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${ms}ms`;
  const units = Object.entries(TIME_UNITS);
  const first = units.findIndex(([, size]) => ms >= size);
  const [name, size] = units[first];
  const rest = first + 1 < units.length ? Math.floor((ms % size) / units[first + 1][1]) : 0;
  return `${formatCount(Math.floor(ms / size))}${name}${rest > 0 ? ` ${rest}${units[first + 1][0]}` : ''}`;
}
