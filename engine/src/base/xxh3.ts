import {
  avalanche,
  foldedProduct,
  lanesOf,
  mergeLanes,
  mix,
  PRIME64,
  PRIME_MX,
  rotate,
  SECRET,
  shiftXor,
  swapBytes,
  u32,
  u64,
  wrap,
} from './xxh3-parts.ts';

function avalancheXxh64(hash: bigint): bigint {
  return shiftXor(shiftXor(shiftXor(hash, 33n) * PRIME64[1], 29n) * PRIME64[2], 32n);
}

function upTo3(input: DataView, length: number): bigint {
  if (length === 0) return avalancheXxh64(u64(SECRET, 56) ^ u64(SECRET, 64));
  const joined =
    input.getUint8(length - 1) | (length << 8) | (input.getUint8(0) << 16) | (input.getUint8(length >> 1) << 24);
  return avalancheXxh64(BigInt(joined >>> 0) ^ u32(SECRET, 0) ^ u32(SECRET, 4));
}

function upTo8(input: DataView, length: number): bigint {
  const keyed = ((u32(input, 0) << 32n) | u32(input, length - 4)) ^ u64(SECRET, 8) ^ u64(SECRET, 16);
  const mixed = wrap((keyed ^ rotate(keyed, 49n) ^ rotate(keyed, 24n)) * PRIME_MX[1]);
  return shiftXor((mixed ^ ((mixed >> 35n) + BigInt(length))) * PRIME_MX[1], 28n);
}

function upTo16(input: DataView, length: number): bigint {
  const low = u64(input, 0) ^ u64(SECRET, 24) ^ u64(SECRET, 32);
  const high = u64(input, length - 8) ^ u64(SECRET, 40) ^ u64(SECRET, 48);
  return avalanche(BigInt(length) + swapBytes(low) + high + foldedProduct(low, high));
}

function upTo128(input: DataView, length: number): bigint {
  let hash = BigInt(length) * PRIME64[0];
  for (let i = 0; i * 32 < length; i++)
    hash += mix(input, 16 * i, 32 * i) + mix(input, length - 16 * (i + 1), 32 * i + 16);
  return avalanche(hash);
}

function upTo240(input: DataView, length: number): bigint {
  let hash = BigInt(length) * PRIME64[0];
  for (let at = 0; at < 128; at += 16) hash += mix(input, at, at);
  hash = avalanche(hash);
  for (let at = 128; at + 16 <= length; at += 16) hash += mix(input, at, at - 128 + 3);
  return avalanche(hash + mix(input, length - 16, 119));
}

function long(input: DataView, length: number): bigint {
  return mergeLanes(lanesOf(input, length), BigInt(length) * PRIME64[0], 11);
}

const BY_LENGTH = [
  [3, upTo3],
  [8, upTo8],
  [16, upTo16],
  [128, upTo128],
  [240, upTo240],
] as const;

/** XXH3, 64 bits, as 16 hexadecimal digits. */
export function xxh3(bytes: Uint8Array): string {
  const { buffer, byteOffset, length } = bytes;
  const hash = BY_LENGTH.find(([longest]) => length <= longest)?.[1] ?? long;
  return hash(new DataView(buffer, byteOffset, length), length)
    .toString(16)
    .padStart(16, '0');
}
