import { download } from '../design/download.ts';
import { withArchiver } from './archiver.ts';
import { fetchWorkspace } from './database.ts';
import type { Keeper } from './keeper.ts';

async function downloadArchive(name: string, data: unknown): Promise<void> {
  download(await withArchiver((archiver) => archiver.pack(data)), `${name}.keyscope`);
}

export async function downloadWorkspace(keeper: Keeper): Promise<void> {
  await downloadArchive(keeper.name, await keeper.export());
}

/** Whatever is stored, readable or not. */
export async function downloadStored(id: string, name = 'workspace'): Promise<void> {
  await downloadArchive(name, await fetchWorkspace(id));
}
