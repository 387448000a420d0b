import { addInt64, checked, type Int64 } from '../../base/int64.ts';

/** By the tokens that SET uses: seconds or milliseconds, from now or since 1970. */
export type TimeUnit = 'EX' | 'PX' | 'EXAT' | 'PXAT';

export function invalidExpireTime(command: string): string {
  return `ERR invalid expire time in '${command}' command`;
}

/** The moment in Unix milliseconds; undefined if that overflows 64 bits. */
export function toUnixMs(amount: Int64, unit: TimeUnit, now: number): Int64 | undefined {
  let ms: Int64 | undefined = amount;
  if (unit === 'EX' || unit === 'EXAT') {
    ms = typeof amount === 'number' && Math.abs(amount) < 2 ** 43 ? amount * 1000 : checked(BigInt(amount) * 1000n);
  }
  return ms === undefined || unit === 'EXAT' || unit === 'PXAT' ? ms : addInt64(ms, now);
}
