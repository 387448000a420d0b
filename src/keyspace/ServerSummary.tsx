import { Hourglass, Scissors, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { formatBytes } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useTrailingState } from '../workspace/context.ts';
import styles from './KeyList.module.css';
import { messages } from './messages.ts';

const LOOKS = [
  ['keyspace', Table2],
  ['expiry', Hourglass],
  ['eviction', Scissors],
] as const;

/** Totals, and the ways into the structures that belong to no key. */
export function ServerSummary({ db, count }: { readonly db: number; readonly count: string }): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const used = useTrailingState((state) => state.usedMemory);
  const limit = useTrailingState((state) => state.maxMemory);
  return (
    <div className={styles.summary}>
      <div className={styles.totals}>
        <span>{count}</span>
        <span title={t.memoryHint}>
          {t.memory} <b>{formatBytes(used)}</b>
          {limit > 0 && ` / ${formatBytes(limit)}`}
        </span>
      </div>
      {limit > 0 && <progress aria-label={t.memory} value={used} max={limit} />}
      <div role="group" aria-label={t.inside} className={styles.looks}>
        {LOOKS.map(([kind, icon]) => (
          <Button key={kind} icon={icon} onClick={() => workspace.look({ kind, db })}>
            {t.look[kind]}
          </Button>
        ))}
      </div>
    </div>
  );
}
