import { expose } from 'comlink';
import { pack, unpack } from './archive.ts';

export const archiver = {
  pack: (data: unknown): Blob => new Blob([pack(data)]),
  unpack: async (file: Blob): Promise<ReturnType<typeof unpack>> => unpack(new Uint8Array(await file.arrayBuffer())),
};

expose(archiver);
