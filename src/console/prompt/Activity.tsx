import type { ClientStatus } from '@keyscope/engine/history/client-status';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../design/Button.tsx';
import { formatDuration } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { useWorkspaceState } from '../../workspace/context.ts';
import type { Busy } from '../../workspace/state.ts';
import { asWord } from '../language/completions.ts';
import { messages } from '../messages.ts';
import type { Terminal } from '../terminal.ts';
import styles from './Prompt.module.css';

/** Work that ends sooner than this would only make the strip flash. */
const NOTICEABLE_MS = 300;

function useLongWork(terminal: Terminal): Busy | undefined {
  const busy = useWorkspaceState((state) =>
    state.ready && state.busy?.client === terminal.client ? state.busy : undefined,
  );
  const working = busy !== undefined;
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(working), working ? NOTICEABLE_MS : 0);
    return () => clearTimeout(timer);
  }, [working]);
  return long ? busy : undefined;
}

function TimeLeft({ deadline }: { readonly deadline: number }): ReactNode {
  const t = useMessages(messages);
  const seconds = useWorkspaceState(({ now }) => Math.max(1, Math.ceil((deadline - now) / 1000)));
  return <span>{t.timeLeft(formatDuration(seconds * 1000))}</span>;
}

interface ActivityProps {
  readonly terminal: Terminal;
  readonly status: ClientStatus;
}

/** What the client is in the middle of, and the way out of it. */
export function Activity({ terminal, status }: ActivityProps): ReactNode {
  const t = useMessages(messages);
  const work = useLongWork(terminal);
  const watching = useStore(terminal.store, (state) => state.watching);
  const { blocked, subscriptions, monitoring, queued } = status;
  const stoppable =
    (work && t.running) ??
    (blocked && t.blockedOn(blocked.keys.map(asWord).join(', '))) ??
    (subscriptions > 0
      ? t.listening(subscriptions)
      : monitoring
        ? t.watchingCommands
        : watching
          ? t.watchingStats
          : undefined);
  const text = stoppable ?? (queued === undefined ? undefined : t.queued(queued));
  if (text === undefined) return null;
  return (
    <div className={styles.activity}>
      <span role="status">{text}</span>
      {blocked && Number.isFinite(blocked.deadline) && <TimeLeft deadline={blocked.deadline} />}
      {work?.progress && (
        <>
          <progress aria-label={t.running} value={work.progress.done} max={work.progress.total} />
          {t.progress(work.progress.done, work.progress.total)}
        </>
      )}
      {stoppable && (
        <Button onMouseDown={(event) => event.preventDefault()} onClick={() => terminal.interrupt()}>
          {t.stop} <kbd aria-hidden>Ctrl+C</kbd>
        </Button>
      )}
    </div>
  );
}
