import { hexToBytes } from '@noble/hashes/utils.js';

// XXH3, 64 bits, with the default secret and no seed, as the xxHash specification defines it.

const SECRET = new DataView(
  hexToBytes(
    'b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671fcb79e64eccc0e578825ad07dccff7221' +
      'b8084674f743248ee03590e6813a264c3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8' +
      'a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364eac5ac8334d3ebc3c581a0fffa1363eb' +
      '170ddd51b7f0da49d316552629d4689e2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e',
  ).buffer,
);

const PRIME32 = [0x9e3779b1n, 0x85ebca77n, 0xc2b2ae3dn];
const PRIME64 = [0x9e3779b185ebca87n, 0xc2b2ae3d27d4eb4fn, 0x165667b19e3779f9n, 0x85ebca77c2b2ae63n, 0x27d4eb2f165667c5n];
const PRIME_MX = [0x165667919e3779f9n, 0x9fb21c651e98df25n];
const STRIPE_BYTES = 64;
const STRIPES_PER_BLOCK = 16;
const LAST_SECRET_STRIPE = SECRET.byteLength - STRIPE_BYTES;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const u64 = (view: DataView, at: number): bigint => view.getBigUint64(at, true);
const u32 = (view: DataView, at: number): bigint => BigInt(view.getUint32(at, true));
const rotate = (value: bigint, bits: bigint): bigint => wrap(value << bits) | (value >> (64n - bits));
const shiftXor = (value: bigint, bits: bigint): bigint => wrap(value) ^ (wrap(value) >> bits);
const foldedProduct = (a: bigint, b: bigint): bigint => wrap(a * b) ^ ((a * b) >> 64n);
const avalanche = (hash: bigint): bigint => shiftXor(shiftXor(hash, 37n) * PRIME_MX[0], 32n);

function avalancheXxh64(hash: bigint): bigint {
  return shiftXor(shiftXor(shiftXor(hash, 33n) * PRIME64[1], 29n) * PRIME64[2], 32n);
}

function mix(input: DataView, at: number, secretAt: number): bigint {
  return foldedProduct(u64(input, at) ^ u64(SECRET, secretAt), u64(input, at + 8) ^ u64(SECRET, secretAt + 8));
}

function upTo3(input: DataView, length: number): bigint {
  if (length === 0) return avalancheXxh64(u64(SECRET, 56) ^ u64(SECRET, 64));
  const joined = input.getUint8(length - 1) | (length << 8) | (input.getUint8(0) << 16) | (input.getUint8(length >> 1) << 24);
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
  const swapped = new DataView(new ArrayBuffer(8));
  swapped.setBigUint64(0, low);
  return avalanche(BigInt(length) + u64(swapped, 0) + high + foldedProduct(low, high));
}

function upTo128(input: DataView, length: number): bigint {
  let hash = BigInt(length) * PRIME64[0];
  for (let i = 0; i * 32 < length; i++) hash += mix(input, 16 * i, 32 * i) + mix(input, length - 16 * (i + 1), 32 * i + 16);
  return avalanche(hash);
}

function upTo240(input: DataView, length: number): bigint {
  let hash = BigInt(length) * PRIME64[0];
  for (let at = 0; at < 128; at += 16) hash += mix(input, at, at);
  hash = avalanche(hash);
  for (let at = 128; at + 16 <= length; at += 16) hash += mix(input, at, at - 128 + 3);
  return avalanche(hash + mix(input, length - 16, 119));
}

function accumulate(lanes: BigUint64Array, input: DataView, at: number, secretAt: number): void {
  for (let i = 0; i < lanes.length; i++) {
    const value = u64(input, at + 8 * i);
    const keyed = value ^ u64(SECRET, secretAt + 8 * i);
    lanes[i ^ 1] += value;
    lanes[i] += (keyed & 0xffffffffn) * (keyed >> 32n);
  }
}

function long(input: DataView, length: number): bigint {
  const [a, b, c, d, e] = PRIME64;
  const lanes = BigUint64Array.of(PRIME32[2], a, b, c, d, PRIME32[1], e, PRIME32[0]);
  for (let stripe = 0; (stripe + 1) * STRIPE_BYTES < length; stripe++) {
    accumulate(lanes, input, stripe * STRIPE_BYTES, (stripe % STRIPES_PER_BLOCK) * 8);
    if ((stripe + 1) % STRIPES_PER_BLOCK !== 0) continue;
    for (let i = 0; i < lanes.length; i++) {
      lanes[i] = (shiftXor(lanes[i], 47n) ^ u64(SECRET, LAST_SECRET_STRIPE + 8 * i)) * PRIME32[0];
    }
  }
  accumulate(lanes, input, length - STRIPE_BYTES, LAST_SECRET_STRIPE - 7);
  let hash = BigInt(length) * a;
  for (let i = 0; i < lanes.length; i += 2) {
    hash += foldedProduct(lanes[i] ^ u64(SECRET, 11 + 8 * i), lanes[i + 1] ^ u64(SECRET, 19 + 8 * i));
  }
  return avalanche(hash);
}

const BY_LENGTH = [[3, upTo3], [8, upTo8], [16, upTo16], [128, upTo128], [240, upTo240]] as const;

/** As 16 hexadecimal digits. */
export function xxh3(bytes: Uint8Array): string {
  const { buffer, byteOffset, length } = bytes;
  const hash = BY_LENGTH.find(([longest]) => length <= longest)?.[1] ?? long;
  return hash(new DataView(buffer, byteOffset, length), length).toString(16).padStart(16, '0');
}
