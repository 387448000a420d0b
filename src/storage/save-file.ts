import { download } from '../design/download.ts';
import { inWorker } from './in-worker.ts';
import type { Keeper } from './keeper.ts';

export async function downloadWorkspace(keeper: Keeper): Promise<void> {
  const workspace = await keeper.export();
  download(await inWorker((jobs) => jobs.toFile(workspace)), `${keeper.name}.keyscope`);
}

/** Whatever is stored, readable or not. */
export async function downloadStored(id: string, name = 'workspace'): Promise<void> {
  download(await inWorker((jobs) => jobs.storedToFile(id)), `${name}.keyscope`);
}
