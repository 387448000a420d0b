import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { readScript } from '@keyscope/engine/script-text/read-script';
import { specFor } from '@keyscope/engine/specs/index';
import { useEffect, useState, type ReactNode } from 'react';
import type { PageProps } from '../app/router.ts';
import { Workbench } from '../app/Workbench.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspaceState, WorkspaceContext } from '../workspace/context.ts';
import { FIRST_CLIENT, Workspace } from '../workspace/workspace.ts';
import { specAtSlug } from './catalogue.ts';
import { exampleOf } from './example.ts';
import { CommandDetail } from './CommandDetail.tsx';
import { CommandIndex } from './CommandIndex.tsx';
import { messages } from './messages.ts';
import styles from './Reference.module.css';

function emptyWorkspace(): Workspace {
  return new Workspace({ seed: 1, now: Date.now() });
}

/** An example often ends by reading its result; the animation to show is the command's own. */
async function playExample(workspace: Workspace, spec: Spec): Promise<void> {
  await workspace.run(
    FIRST_CLIENT,
    readScript(exampleOf(spec)).filter((line) => line.kind === 'command'),
  );
  const own = workspace.state.clients[0].entries.findLast(
    (entry) => entry.kind === 'command' && specFor(entry.argv) === spec && entry.recording?.frameCount,
  );
  if (own) await workspace.replay(own.step);
}

function Bench({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const untouched = useWorkspaceState(({ run }) => run === undefined);
  const cover = (
    <div className={styles.cover}>
      <p>{t.invitation}</p>
      <p>{t.ownData}</p>
    </div>
  );
  return (
    <Workbench
      side={{ label: t.title, content: children, width: 480, first: true, givesWay: true }}
      cover={untouched ? cover : undefined}
    />
  );
}

export default function ReferencePage({ params: { name } }: PageProps): ReactNode {
  const [workspace, setWorkspace] = useState<Workspace>();
  const [query, setQuery] = useState('');
  // oxlint-disable-next-line react/set-state-in-effect -- a worker started while rendering might never be closed
  useEffect(() => setWorkspace(emptyWorkspace()), []);
  useEffect(() => () => workspace?.close(), [workspace]);
  if (!workspace) return null;

  function runExample(spec: Spec): void {
    const fresh = workspace && !workspace.state.run ? workspace : emptyWorkspace();
    void playExample(fresh, spec);
    setWorkspace(fresh);
  }

  const spec = name === undefined ? undefined : specAtSlug(name);
  return (
    <WorkspaceContext value={workspace}>
      <Bench>
        {spec ? (
          <CommandDetail key={spec.name} spec={spec} onRun={() => runExample(spec)} />
        ) : (
          <CommandIndex unknown={name} query={query} onQuery={setQuery} />
        )}
      </Bench>
    </WorkspaceContext>
  );
}
