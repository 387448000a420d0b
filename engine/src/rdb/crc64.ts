/** CRC-64/Jones, reflected, kept as two 32-bit halves since BigInt would be fifty times slower. */
const POLYNOMIAL = 0x95ac9329ac4bc9b5n;

const TABLE = Int32Array.from({ length: 512 }, (_, slot) => {
  let crc = BigInt(slot >> 1);
  for (let bit = 0; bit < 8; bit++) crc = crc & 1n ? (crc >> 1n) ^ POLYNOMIAL : crc >> 1n;
  return Number(BigInt.asIntN(32, slot & 1 ? crc >> 32n : crc));
});

export function crc64(bytes: Uint8Array, length: number = bytes.length): bigint {
  let low = 0;
  let high = 0;
  for (let i = 0; i < length; i++) {
    const slot = ((low ^ bytes[i]) & 0xff) << 1;
    low = TABLE[slot] ^ ((low >>> 8) | (high << 24));
    high = TABLE[slot + 1] ^ (high >>> 8);
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}
