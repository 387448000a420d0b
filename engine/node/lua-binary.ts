import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export function readLuaBinary(): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve('wasmoon-lua5.1/dist/liblua5.1.wasm'));
}
