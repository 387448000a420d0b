export const SLOTS = 16_384;

/** CRC-16/XMODEM. */
function crc16(bytes: string): number {
  let crc = 0;
  for (let at = 0; at < bytes.length; at++) {
    crc ^= bytes.charCodeAt(at) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

/** Only the hash tag counts, if there is one: what lies between the first `{` and the next `}`. */
export function slotOf(key: string): number {
  return crc16(/^[^{]*\{([^}]+)\}/.exec(key)?.[1] ?? key) % SLOTS;
}

/** Which of so many equal runs of slots, such as shards, holds this one. */
export function runOf(slot: number, runs: number): number {
  return Math.floor((slot * runs) / SLOTS);
}
