import { FIRST_CLIENT, type Input } from '@keyscope/engine/history/input';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import type * as DemoCalls from './demo.calls.ts';
import { createWorkspace } from '../library/library.ts';
import { messages as libraryMessages } from '../library/messages.ts';
import { toInput } from '../workspace/lines.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { messages } from './messages.ts';

export const DEMONSTRATION_IDS = ['skiplist', 'upgrade', 'hll', 'eviction'] as const;
export type DemonstrationId = (typeof DEMONSTRATION_IDS)[number];

const PREFIX = 'demo:';

function typed(...lines: string[]): Input[] {
  return lines.map((line) => toInput(FIRST_CLIENT, line));
}

/** Pages written in batches some seconds apart, so that their idle times differ; then the limit is set just above. */
async function eviction(workspace: Workspace): Promise<unknown> {
  const fill = (first: number, last: number): string => `REPEAT ${first}..${last} SET demo:page:{i} {text:200}`;
  const batches = [1, 5, 9, 13, 17].flatMap((first): Input[] => [
    ...typed(fill(first, first + 3)),
    { kind: 'skip', ms: 15_000 },
  ]);
  await workspace.apply([
    ...typed('CONFIG SET maxmemory-policy allkeys-lru'),
    ...batches,
    ...typed('TOUCH demo:page:1 demo:page:2'),
  ]);
  const limit = workspace.state.usedMemory + 64;
  // Eviction comes before a command, so the small write is the one that makes room for the big one.
  const overflow = ['REPEAT 1 SET demo:report {text:400}', 'SET demo:next 1'];
  return workspace.apply(typed(`CONFIG SET maxmemory ${limit}`, ...overflow, 'CONFIG SET maxmemory 0'));
}

/** Three towers in four are one level high, which is little to watch, so players join until a taller one is due. */
async function skiplist(workspace: Workspace): Promise<unknown> {
  const fill = (players: number): string => `REPEAT ${players} ZADD demo:scores {i*10} p{i}`;
  const join = typed('ZADD demo:scores 875 you');
  const trials = Array.from({ length: 70 }, (_, extra) => [...typed(fill(130 + extra)), ...join]);
  const best = await workspace.calls<typeof DemoCalls>('demo').firstWithTallTower(trials);
  await workspace.apply(typed(fill(130 + best)));
  return workspace.apply(join);
}

/** Each ends on the command to watch. */
const SCRIPTS: Record<DemonstrationId, (workspace: Workspace) => Promise<unknown>> = {
  skiplist,
  upgrade: (workspace) =>
    workspace.apply(
      typed(
        'HSET demo:pet name Miso kind cat age 3',
        'HSET demo:pet bio "Sleeps all day on the keyboard, then runs the corridors at night."',
      ),
    ),
  hll: (workspace) =>
    workspace
      .apply(typed('REPEAT 5000 PFADD demo:visitors user:{i}'))
      .then(() => workspace.apply(typed('PFADD demo:visitors alice'))),
  eviction,
};

/** A demonstration starts from an empty keyspace, so if the user has anything here it gets a workspace of its own. */
async function stageFor(workspace: Workspace): Promise<Workspace> {
  const { clients, keyCounts } = workspace.state;
  const status = clients.find(({ name }) => name === FIRST_CLIENT)?.status;
  const available = status?.db === 0 && !status.blocked && status.queued === undefined && status.subscriptions === 0;
  if (available && (await workspace.calls<typeof DemoCalls>('demo').isScratch(PREFIX))) {
    if (keyCounts.some((count) => count > 0)) await workspace.apply(typed('FLUSHALL'));
    return workspace;
  }
  const language = currentLanguage();
  const keeper = await createWorkspace(messages[language].workspaceName);
  toast({ text: libraryMessages[language].opened(keeper.name) });
  return keeper.workspace;
}

export async function demonstrate(current: Workspace, id: DemonstrationId): Promise<void> {
  await current.started;
  const workspace = await stageFor(current);
  workspace.look(undefined);
  workspace.activate(FIRST_CLIENT);
  await SCRIPTS[id](workspace);
}
