/**
 * LZF, a run of items each led by a control byte:
 *   000LLLLL                     L + 1 literal bytes follow
 *   LLLddddd dddddddd            copy L + 2 bytes from d + 1 back
 *   111ddddd LLLLLLLL dddddddd   copy L + 9 bytes from d + 1 back
 * Matches are found as Redis finds them, by the last place that each three bytes hashed to, so sizes come out the same.
 */
const MAX_LITERALS = 32;
const MAX_DISTANCE = 1 << 13;
const MAX_MATCH = 264;

/** Positions, offset by `epoch` so that the table never needs clearing between inputs. */
const lastSeen = new Float64Array(1 << 16);
let epoch = 0;

function slotAt(input: Uint8Array, at: number): number {
  const three = (input[at] << 16) | (input[at + 1] << 8) | input[at + 2];
  return ((three >>> 8) - three * 5) & 0xffff;
}

function matchLength(input: Uint8Array, earlier: number, at: number): number {
  const room = Math.min(MAX_MATCH, input.length - at - 2);
  // Redis compares 16 more bytes unchecked once there is room for more than 16, and always accepts the first three.
  const limit = room > 16 ? Math.max(room, 19) : Math.max(room, 3);
  let length = 0;
  while (length < limit && input[earlier + length] === input[at + length]) length++;
  return length;
}

/** Undefined if the result would not fit in `limit` bytes. */
export function compress(input: Uint8Array, limit: number): Uint8Array | undefined {
  const base = epoch;
  epoch += input.length + 1;
  const out = new Uint8Array(limit + 4);
  // Room for the control byte of the run of literals is kept before them.
  let size = 1;
  let literals = 0;
  const closeRun = (): void => {
    if (literals === 0) size--;
    else out[size - literals - 1] = literals - 1;
    literals = 0;
  };
  for (let at = 0; at < input.length;) {
    const searching = at < input.length - 2;
    let length = 0;
    let distance = 0;
    if (searching) {
      const slot = slotAt(input, at);
      const earlier = lastSeen[slot] - base;
      lastSeen[slot] = base + at;
      distance = at - earlier - 1;
      if (earlier > 0 && distance < MAX_DISTANCE) length = matchLength(input, earlier, at);
    }
    if (length < 3) {
      if (searching ? size >= limit : at === input.length - 2 && size + 3 > limit) return undefined;
      out[size++] = input[at++];
      if (++literals === MAX_LITERALS) {
        closeRun();
        size++;
      }
      continue;
    }
    closeRun();
    if (size + 4 >= limit) return undefined;
    out[size++] = (Math.min(length - 2, 7) << 5) | (distance >> 8);
    if (length >= 9) out[size++] = length - 9;
    out[size] = distance;
    size += 2;
    at += length;
    if (at < input.length - 2)
      for (const skipped of [at - 2, at - 1]) lastSeen[slotAt(input, skipped)] = base + skipped;
    else if (size + 3 > limit) return undefined;
  }
  closeRun();
  return out.slice(0, size);
}

/** The most that three compressed bytes can stand for. */
const MAX_RATIO = MAX_MATCH / 3;

/** Undefined unless the input is well formed and gives exactly `length` bytes. */
export function decompress(input: Uint8Array, length: number): Uint8Array | undefined {
  if (length > input.length * MAX_RATIO) return undefined;
  const out = new Uint8Array(length);
  let size = 0;
  for (let at = 0; at < input.length;) {
    const control = input[at++];
    if (control < MAX_LITERALS) {
      if (at + control >= input.length || size + control >= length) return undefined;
      for (let i = 0; i <= control; i++) out[size++] = input[at++];
      continue;
    }
    const count = (control >> 5) + 2 + (control >> 5 === 7 ? input[at++] : 0);
    const from = size - (((control & 0x1f) << 8) | input[at++]) - 1;
    if (at > input.length || from < 0 || size + count > length) return undefined;
    for (let i = 0; i < count; i++) out[size++] = out[from + i];
  }
  return size === length ? out : undefined;
}
