/** The interpreter's WebAssembly, as a bundler's asset. Node gets `#lua-binary` from engine/node instead. */
export async function readLuaBinary(): Promise<Uint8Array> {
  const response = await fetch(new URL('wasmoon-lua5.1/dist/liblua5.1.wasm', import.meta.url));
  if (!response.ok) throw new Error(`Lua could not be downloaded (HTTP ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
