import { Env } from '@keyscope/engine/base/env';
import { RdbReader } from '@keyscope/engine/rdb/reader';

const HEADER_BYTES = 9;
const AUX_FIELD = 0xfa;
const FIELD_BYTES = 4096;

/** When a dump was made, in Unix milliseconds, from the fields at its head. What is wrong with it, loading will say. */
export async function dumpTime(rdb: Blob): Promise<number | undefined> {
  const fields = new Uint8Array(await rdb.slice(HEADER_BYTES, FIELD_BYTES).arrayBuffer());
  const input = new RdbReader(new Env(), fields, FIELD_BYTES);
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
