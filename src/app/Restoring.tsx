import type { ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import { messages as workspaceMessages } from '../workspace/messages.ts';
import { messages } from './messages.ts';
import styles from './Restoring.module.css';

/** Shows how far the replay of a long history has come, or that the engine could not be started. */
export function Restoring(): ReactNode {
  const t = useMessages(messages);
  const { skipHistory, skipHistoryWhy } = useMessages(workspaceMessages);
  const workspace = useWorkspace();
  const failed = useWorkspaceState((state) => state.failed);
  const progress = useWorkspaceState(({ ready, busy }) => (ready ? undefined : busy?.progress));
  const maySkip = useWorkspaceState((state) => state.maySkipHistory);
  if (failed) {
    return (
      <div role="alert" className={styles.card}>
        {t.engineFailed}
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </div>
    );
  }
  return (
    progress && (
      <div role="status" className={styles.card}>
        {t.restoring}
        <progress aria-label={t.restoring} value={progress.done} max={progress.total} />
        {maySkip && (
          <div className={styles.skip}>
            <Button onClick={() => workspace.skipHistory()}>{skipHistory}</Button>
            <small>{skipHistoryWhy}</small>
          </div>
        )}
      </div>
    )
  );
}
