import { expose } from 'comlink';
import { withHonestText } from '../share/honest-text.ts';
import { packedBytes } from '../worker/packed.ts';
import { pack, unpack } from './archive.ts';
import { fetchWorkspace } from './database.ts';
import { readWorkspace } from './format.ts';
import { packWorkspace, storeChange, unpackWorkspace, type PackedWorkspace } from './packed-workspace.ts';
import { MAX_FILE_BYTES, type FileReading, type Reading } from './reading.ts';

export const jobs = {
  store: storeChange,

  async load(id: string): Promise<Reading<PackedWorkspace>> {
    const reading = readWorkspace(await fetchWorkspace(id));
    return reading.problem ? reading : { value: packWorkspace(reading.value) };
  },

  async toFile(workspace: PackedWorkspace): Promise<Blob> {
    const { origin, latest, journal } = workspace;
    // The journal alone gives the data, and a file too big to open again is of no use.
    const fits = packedBytes([origin, latest?.origin], journal) < MAX_FILE_BYTES * 0.95;
    return new Blob([pack(await unpackWorkspace({ ...workspace, latest: fits ? latest : undefined }))]);
  },

  /** Whatever is stored, readable or not. */
  async storedToFile(id: string): Promise<Blob> {
    return new Blob([pack(await fetchWorkspace(id))]);
  },

  async fromFile(file: Blob): Promise<FileReading<PackedWorkspace>> {
    const reading = unpack(new Uint8Array(await file.arrayBuffer()));
    if (reading.problem) return reading;
    return { value: packWorkspace({ ...reading.value, journal: reading.value.journal.map(withHonestText) }) };
  },

  /** A copy that stays as it is whatever becomes of the file. */
  async copyOf(file: Blob): Promise<Blob> {
    return new Blob([await file.arrayBuffer()]);
  },
};

expose(jobs);
