/** A workspace file is a zip of workspace.json and the dumps that it names as `{"file": "1.rdb"}`. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readWorkspace, type SavedWorkspace } from './format.ts';
import { MAX_FILE_BYTES, type Reading } from './reading.ts';

const INDEX = 'workspace.json';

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

export function unpack(archive: Uint8Array): Reading<SavedWorkspace> {
  let room = MAX_FILE_BYTES;
  try {
    const entries = Object.entries(unzipSync(archive, { filter: ({ originalSize }) => (room -= originalSize) >= 0 }));
    // Someone who unzips it to look inside is likely to zip the folder, not its files.
    const files = Object.fromEntries(entries.map(([path, bytes]) => [path.split(/[/\\]/).at(-1)!, bytes]));
    const attach = (name: string, value: { file?: string }): unknown =>
      name === 'rdb' ? files[value.file ?? ''] : value;
    return readWorkspace(JSON.parse(strFromU8(files[INDEX]), attach));
  } catch {
    return { problem: 'damaged' };
  }
}
