import type { ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspaceState } from '../workspace/context.ts';
import { messages } from './messages.ts';
import styles from './Workbench.module.css';

/** Says so while a long history is being replayed, or if the engine could not be started. */
export function Restoring(): ReactNode {
  const t = useMessages(messages);
  const failed = useWorkspaceState((state) => state.failed);
  const replaying = useWorkspaceState(({ ready, busy }) => !ready && busy?.progress !== undefined);
  if (failed) {
    return (
      <p role="alert" className={styles.restoring}>
        {t.engineFailed}
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </p>
    );
  }
  return (
    replaying && (
      <p role="status" className={styles.restoring}>
        {t.restoring}
      </p>
    )
  );
}
