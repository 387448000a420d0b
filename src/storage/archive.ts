/** A workspace file is a zip of workspace.json and the dumps that it names as `{"file": "1.rdb"}`. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readWorkspace, type SavedWorkspace } from './format.ts';
import { MAX_FILE_BYTES, type FileReading } from './reading.ts';

const INDEX = 'workspace.json';
const OBJECT_BYTES = 64;
const ITEM_BYTES = 8;

export function pack(data: unknown): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    const file = `${Object.keys(files).length + 1}.rdb`;
    files[file] = value;
    return { file };
  });
  return zipSync({ [INDEX]: strToU8(json), ...files }, { level: 1 }) as Uint8Array<ArrayBuffer>;
}

/** About what JSON takes once it is parsed, beyond its strings: a few bytes of it can make a whole object. */
function structureBytes(json: Uint8Array): number {
  let bytes = 0;
  for (let at = 0, inString = false; at < json.length; at++) {
    const char = String.fromCharCode(json[at]);
    if (char === '"') inString = !inString;
    else if (inString) at += Number(char === '\\');
    else bytes += char === ',' ? ITEM_BYTES : char === '{' || char === '[' ? OBJECT_BYTES : 0;
  }
  return bytes;
}

export function unpack(archive: Uint8Array): FileReading<SavedWorkspace> {
  let room = MAX_FILE_BYTES;
  try {
    const entries = Object.entries(unzipSync(archive, { filter: ({ originalSize }) => (room -= originalSize) >= 0 }));
    // Someone who unzips it to look inside is likely to zip the folder, not its files.
    const files = Object.fromEntries(entries.map(([path, bytes]) => [path.split(/[/\\]/).at(-1)!, bytes]));
    if (room < 0 || structureBytes(files[INDEX]) > MAX_FILE_BYTES) return { problem: 'too-big' };
    const data = JSON.parse(strFromU8(files[INDEX]));
    for (const snapshot of [data.origin?.snapshot, data.latest?.origin?.snapshot])
      if (snapshot) snapshot.rdb = files[snapshot.rdb?.file];
    return readWorkspace(data);
  } catch {
    return { problem: 'damaged' };
  }
}
