import { FIRST_CLIENT } from '@keyscope/engine/history/input';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { navigate } from '../app/router.ts';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import { deleteWorkspace, listHeadings, type Listed } from '../storage/database.ts';
import type { Keeper } from '../storage/keeper.ts';
import { claim } from '../storage/lock.ts';
import { warnUnreadable } from '../storage/notices.ts';
import { blankWorkspace, openNew, openStored, openUnsaved } from '../storage/open.ts';
import type { PackedWorkspace } from '../storage/packed-workspace.ts';
import type { Line } from '../workspace/state.ts';
import { messages } from './messages.ts';

interface Library {
  /** The workspace that the sandbox shows; undefined for the moment that the first takes to open. */
  readonly sandbox?: Keeper;
  /** A workspace from a file or link, which takes the sandbox's place once it has loaded. */
  readonly arriving?: Keeper;
  readonly dialog?: 'rename' | 'manage' | 'summary' | 'share';
}

export const useLibrary = create<Library>(() => ({}));

/** Each tab comes back to its own workspace after a reload. */
const thisTab = create<{ readonly id?: string }>()(
  persist(() => ({}), { name: 'keyscope:tab', storage: createJSONStorage(() => sessionStorage) }),
);

const t = (): (typeof messages)['en'] => messages[currentLanguage()];

export function showDialog(dialog: Library['dialog']): void {
  useLibrary.setState({ dialog });
}

/** Lessons' keyspaces are not the user's to manage. */
function isListed({ id }: Listed): boolean {
  return !id.includes(':');
}

/** None if storage cannot be read. */
export async function listWorkspaces(): Promise<Listed[]> {
  const headings = await listHeadings().catch(() => []);
  return headings.filter(isListed);
}

async function freeName(wanted: string): Promise<string> {
  const taken = new Set((await listWorkspaces()).map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

function show(sandbox: Keeper): Keeper {
  void useLibrary.getState().sandbox?.close();
  useLibrary.setState({ sandbox });
  thisTab.setState({ id: sandbox.id });
  return sandbox;
}

export async function createWorkspace(name = t().defaultName): Promise<Keeper> {
  return show(await openNew(blankWorkspace(await freeName(name)), 'new'));
}

/** Says whether there was one to open. */
export async function openWorkspace(id: string): Promise<boolean> {
  const opening = await openStored(id);
  if (opening.found === 'in-use') {
    const { saved } = opening;
    toast({ text: t().inUse(saved.name) });
    show(await openNew({ ...saved, name: await freeName(t().copyName(saved.name)) }, 'new'));
    return true;
  }
  if (opening.found !== 'ours') return false;
  void show(opening.keeper).workspace.started.then((failure) => {
    if (opening.keeper.lostHistoryToUpgrade) toast({ text: t().upgraded });
    if (!failure || failure.problem === 'engine') return undefined;
    warnUnreadable(id, failure.problem === 'newer' ? 'newer' : 'damaged');
    return createWorkspace();
  });
  return true;
}

/** Opens this tab's workspace, or else the one last used, or else a new one. */
export async function openFirstWorkspace(): Promise<void> {
  try {
    const ids = (await listHeadings()).filter(isListed).map(({ id }) => id);
    const id = ids.find((known) => known === thisTab.getState().id) ?? ids[0];
    if (id === undefined || !(await openWorkspace(id))) await createWorkspace();
  } catch {
    show(openUnsaved(blankWorkspace(t().defaultName)));
  }
}

/** Loads a workspace from outside as a new one. If that fails or is cancelled, nothing changes. */
export async function receiveWorkspace(saved: PackedWorkspace, source: string): Promise<boolean> {
  cancelArrival();
  const arriving = await openNew({ ...saved, name: await freeName(saved.name) }, 'replace');
  useLibrary.setState({ arriving });
  const failure = await arriving.workspace.started;
  await arriving.settled;
  if (useLibrary.getState().arriving !== arriving) return false;
  if (failure) {
    cancelArrival();
    toast({ tone: 'problem', text: t().cannotOpen(source, t().problems[failure.problem]) });
    return false;
  }
  useLibrary.setState({ arriving: undefined });
  show(arriving);
  return true;
}

export function cancelArrival(): void {
  void useLibrary.getState().arriving?.close('discard');
  useLibrary.setState({ arriving: undefined });
}

export async function removeWorkspace(id: string): Promise<void> {
  const { sandbox } = useLibrary.getState();
  const isOpen = sandbox?.id === id;
  if (isOpen) await sandbox.close('discard');
  const release = await claim(id);
  if (!release) return toast({ text: t().cannotDelete });
  await deleteWorkspace(id).finally(release);
  if (isOpen) await openFirstWorkspace();
}

/** Goes to the sandbox and runs the lines in a new workspace. */
export async function openCommands(name: string, lines: readonly Line[]): Promise<void> {
  const keeper = await createWorkspace(name);
  navigate('/');
  toast({ text: t().opened(keeper.name) });
  await keeper.workspace.started;
  await keeper.workspace.run(FIRST_CLIENT, lines);
}

export async function openFile(file: File | undefined): Promise<void> {
  if (file) await (await import('./open-file.ts')).openAnyFile(file);
}

export function chooseFile(): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  picker.addEventListener('change', () => void openFile(picker.files?.[0]));
  picker.click();
}
