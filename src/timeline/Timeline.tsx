import { History, Redo2, Undo2 } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { formatCount } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useTrailingState } from '../workspace/context.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { messages } from './messages.ts';
import styles from './Timeline.module.css';

const HistoryDialog = lazy(() => import('./HistoryDialog.tsx'));

/** Where text is being edited, or a dialog is open, the keys are not for the keyspace. */
function useUndoKeys(workspace: Workspace): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      if ((event.target as Element).closest('textarea, input:not([type=range]), [role=textbox], [role=dialog]')) return;
      event.preventDefault();
      void workspace.moveBy(event.shiftKey ? 1 : -1);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [workspace]);
}

export function Timeline(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const { done, steps } = useTrailingState((state) => state.timeline);
  const [dragged, setDragged] = useState<number>();
  const [listing, setListing] = useState(false);
  const shown = dragged ?? done;
  useUndoKeys(workspace);

  async function drag(step: number): Promise<void> {
    setDragged(step);
    await workspace.goToStep(step);
    setDragged(undefined);
  }

  return (
    <div className={styles.timeline}>
      <IconButton icon={Undo2} label={t.undo} disabled={done === 0} onClick={() => void workspace.moveBy(-1)} />
      <IconButton icon={Redo2} label={t.redo} disabled={done === steps} onClick={() => void workspace.moveBy(1)} />
      <input
        type="range"
        aria-label={t.timeline}
        aria-valuetext={t.place(shown, steps)}
        className={styles.track}
        style={{ backgroundSize: `${steps && (100 * shown) / steps}% 3px, 100% 3px` }}
        max={steps}
        value={shown}
        disabled={steps === 0}
        onChange={(event) => void drag(event.target.valueAsNumber)}
      />
      <Button
        variant="quiet"
        icon={History}
        title={t.history}
        className={styles.count}
        onClick={() => setListing(true)}
      >
        <span className="visually-hidden">{t.history}</span>
        <span className={styles.figures} data-past={shown < steps || undefined}>
          {formatCount(shown)} / {formatCount(steps)}
        </span>
      </Button>
      <Suspense>{listing && <HistoryDialog onClose={() => setListing(false)} />}</Suspense>
    </div>
  );
}
