/** What FUNCTION DUMP gives and FUNCTION RESTORE takes. */
import { toBuffer, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { OP, RdbError } from '../../rdb/format.ts';
import { openPayload, sealPayload } from '../../rdb/payload.ts';
import { RdbWriter } from '../../rdb/writer.ts';
import { shelve } from '../../scripting/catalogue.ts';
import { LUA_MEMORY_BYTES } from '../../scripting/limits.ts';
import { libraryOf, Shelf, type Library } from '../../scripting/scripts.ts';
import type { Server } from '../../server/server.ts';

export function payloadOfLibraries({ config, scripts }: Server): Bytes {
  const out = new RdbWriter(config.rdbcompression);
  for (const { code } of scripts.libraries) {
    out.byte(OP.library);
    out.string(code);
  }
  return sealPayload(out);
}

export function librariesIn({ env, scripts }: Server, payload: Bytes): Library[] {
  const input =
    openPayload(env, toBuffer(payload), LUA_MEMORY_BYTES) ?? fail('ERR DUMP payload version or checksum are wrong');
  const shelf = new Shelf();
  try {
    while (input.remaining > 0) {
      const opcode = input.byte();
      if (opcode !== OP.library)
        fail(
          opcode === OP.earlyLibrary ? 'ERR Pre-GA function format not supported' : 'ERR given type is not a function',
        );
      shelve(scripts, shelf, libraryOf(input.string()));
    }
  } catch (error) {
    if (error instanceof RdbError) fail('ERR Failed loading library payload');
    throw error;
  }
  return [...shelf.byName.values()];
}
