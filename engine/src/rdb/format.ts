/**
 * RDB's building blocks. A length starts with two bits:
 *   00 six bits    01 fourteen bits    0x80 then 32 bits, 0x81 then 64 bits, big-endian
 *   11 not a length but a special string: 0, 1, 2 an integer of 8, 16, 32 bits; 3 LZF
 */
export const RDB_VERSION = 14;

/** In place of the checksum, from a server with `rdbchecksum no`. */
export const NOT_SUMMED = 0n;

export const LENGTH_32 = 0x80;
export const LENGTH_64 = 0x81;
export const SPECIAL_STRING = 0xc0;
export const LZF_STRING = 0xc3;

/** What may stand in the place of a value's type byte. */
export const OP = {
  keyMeta: 0xf3,
  slotInfo: 0xf4,
  library: 0xf5,
  earlyLibrary: 0xf6,
  moduleAux: 0xf7,
  idle: 0xf8,
  frequency: 0xf9,
  aux: 0xfa,
  resize: 0xfb,
  expiryMs: 0xfc,
  expirySeconds: 0xfd,
  select: 0xfe,
  end: 0xff,
} as const;

/** Why a dump or payload cannot be loaded. The message names the cause in words for a user. */
export class RdbError extends Error {
  constructor(
    readonly problem: 'not-a-dump' | 'truncated' | 'damaged' | 'newer' | 'module' | 'too-big',
    message: string,
  ) {
    super(message);
  }
}

export function damaged(what: string): never {
  throw new RdbError('damaged', what);
}

export function moduleData(): never {
  throw new RdbError('module', 'it holds data of a module, which the playground does not have');
}
