import type { Input } from '@keyscope/engine/history/input';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '../design/Button.tsx';
import { classes } from '../design/classes.ts';
import { Dialog } from '../design/Dialog.tsx';
import { formatDuration } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import { lineText } from '../workspace/lines.ts';
import { messages } from './messages.ts';
import { useInputs } from './use-inputs.ts';
import styles from './Timeline.module.css';

const ROW_HEIGHT = 34;
const SHOWN_CHARACTERS = 200;

function describe(input: Input, t: (typeof messages)['en']): string {
  if (input.kind === 'command') return lineText(input).slice(0, SHOWN_CHARACTERS);
  return 'ms' in input ? t.skipped(formatDuration(input.ms)) : t.events[input.kind];
}

function Steps({ onReplay }: { readonly onReplay: () => void }): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const { done, steps } = useWorkspaceState((state) => state.timeline);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: steps + 1,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  useEffect(() => virtualizer.scrollToIndex(done), [virtualizer, done]);
  const rows = virtualizer.getVirtualItems();
  const placeOf = (step = 0): number => workspace.journal.steps[step - 1] ?? -1;
  const inputAt = useInputs(Math.max(0, placeOf(rows[0]?.index)), placeOf(rows.at(-1)?.index));
  return (
    <div ref={scroller} className={styles.list}>
      <div role="list" style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index: step, start, size }) => {
          const place = placeOf(step);
          const input = inputAt(place);
          return (
            <div key={step} role="listitem" className={styles.step} style={{ top: start, height: size }}>
              <button
                type="button"
                className={styles.go}
                aria-current={step === done ? 'step' : undefined}
                data-undone={step > done || undefined}
                onClick={() => void workspace.goToStep(step)}
              >
                <span className={styles.number}>{step}</span>
                <span className={styles.client}>{input && 'client' in input && input.client}</span>
                <span className={classes(styles.text, input?.kind !== 'command' && styles.event)}>
                  {step === 0 ? t.start : input && describe(input, t)}
                </span>
              </button>
              {(input?.kind === 'command' || input?.kind === 'skip') && (
                <IconButton icon={Play} label={t.replay} onClick={() => void workspace.replay(place).then(onReplay)} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

export default function HistoryDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { earlier } = useWorkspace().chronicle;
  return (
    <Dialog title={t.history} description={t.historyWhy} onClose={onClose}>
      {earlier.length > 0 && (
        <details className={styles.earlier}>
          <summary>{t.earlier}</summary>
          <textarea readOnly aria-label={t.earlier} rows={8} wrap="off" value={earlier.join('\n')} />
        </details>
      )}
      <Steps onReplay={onClose} />
    </Dialog>
  );
}
