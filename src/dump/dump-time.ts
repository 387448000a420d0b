import { Env } from '@keyscope/engine/base/env';
import { RdbReader } from '@keyscope/engine/rdb/reader';

const HEADER_BYTES = 9;
const AUX_FIELD = 0xfa;
const LONGEST_FIELD = 4096;

/** When a dump was made, in Unix milliseconds, from the fields at its head. What is wrong with it, loading will say. */
export function dumpTime(rdb: Uint8Array): number | undefined {
  const input = new RdbReader(new Env(), rdb.subarray(HEADER_BYTES), LONGEST_FIELD);
  try {
    while (input.byte() === AUX_FIELD) {
      const [name, value] = [input.string(), input.string()];
      if (name === 'ctime' && /^\d{1,11}$/.test(value)) return Number(value) * 1000;
    }
    return undefined;
  } catch {
    return undefined;
  }
}
