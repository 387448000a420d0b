import {
  avalanche,
  lanesOf,
  mergeLanes,
  mix,
  PRIME32,
  PRIME64,
  PRIME_MX,
  SECRET,
  shiftXor,
  swapBytes,
  u32,
  u64,
  wrap,
} from './xxh3-parts.ts';

export type Halves = readonly [low: bigint, high: bigint];

function upTo8(input: DataView, length: number): Halves {
  const keyed = (u32(input, 0) | (u32(input, length - 4) << 32n)) ^ u64(SECRET, 16) ^ u64(SECRET, 24);
  const product = keyed * (PRIME64[0] + BigInt(4 * length));
  const high = wrap((product >> 64n) + (product << 1n));
  return [shiftXor(shiftXor(product ^ (high >> 3n), 35n) * PRIME_MX[1], 28n), avalanche(high)];
}

function upTo16(input: DataView, length: number): Halves {
  const last = u64(input, length - 8);
  const product = (u64(input, 0) ^ last ^ u64(SECRET, 32) ^ u64(SECRET, 40)) * PRIME64[0];
  const keyed = last ^ u64(SECRET, 48) ^ u64(SECRET, 56);
  const high = wrap((product >> 64n) + keyed + (keyed & 0xffffffffn) * (PRIME32[1] - 1n));
  const low = wrap(product + (BigInt(length - 1) << 54n)) ^ swapBytes(high);
  const mixed = ((high << 64n) | low) * PRIME64[1];
  return [avalanche(mixed), avalanche(mixed >> 64n)];
}

function mixPair([low, high]: Halves, input: DataView, first: number, second: number, secretAt: number): Halves {
  const sumAt = (at: number): bigint => u64(input, at) + u64(input, at + 8);
  return [
    (low + mix(input, first, secretAt)) ^ sumAt(second),
    (high + mix(input, second, secretAt + 16)) ^ sumAt(first),
  ];
}

function finish([low, high]: Halves, length: number): Halves {
  return [avalanche(low + high), wrap(-avalanche(low * PRIME64[0] + high * PRIME64[3] + BigInt(length) * PRIME64[1]))];
}

function upTo128(input: DataView, length: number): Halves {
  let hash: Halves = [BigInt(length) * PRIME64[0], 0n];
  for (let i = (length - 1) >> 5; i >= 0; i--) hash = mixPair(hash, input, 16 * i, length - 16 * (i + 1), 32 * i);
  return finish(hash, length);
}

function upTo240(input: DataView, length: number): Halves {
  let hash: Halves = [BigInt(length) * PRIME64[0], 0n];
  for (let at = 0; at < 128; at += 32) hash = mixPair(hash, input, at, at + 16, at);
  hash = [avalanche(hash[0]), avalanche(hash[1])];
  for (let at = 128; at + 32 <= length; at += 32) hash = mixPair(hash, input, at, at + 16, at - 128 + 3);
  return finish(mixPair(hash, input, length - 16, length - 32, 103), length);
}

function long(input: DataView, length: number): Halves {
  const lanes = lanesOf(input, length);
  return [mergeLanes(lanes, BigInt(length) * PRIME64[0], 11), mergeLanes(lanes, ~(BigInt(length) * PRIME64[1]), 117)];
}

const BY_LENGTH = [
  [8, upTo8],
  [16, upTo16],
  [128, upTo128],
  [240, upTo240],
] as const;

/** XXH3, 128 bits, of four bytes or more: nothing here hashes fewer. */
export function xxh3Wide({ buffer, byteOffset, length }: Uint8Array): Halves {
  const hash = BY_LENGTH.find(([longest]) => length <= longest)?.[1] ?? long;
  return hash(new DataView(buffer, byteOffset, length), length);
}
