import type { KeyGroup, MemorySummary, Share } from '@keyscope/engine/inspect/memory-summary';
import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '../design/Dialog.tsx';
import { formatBytes, formatCount } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import { keyName } from '../keyspace/key-name.ts';
import type { LibraryDialogProps } from '../library/LibraryDialogs.tsx';
import { messages } from './messages.ts';
import type * as SummaryCalls from './summary.calls.ts';
import styles from './SummaryDialog.module.css';

interface SharesProps {
  readonly title: string;
  readonly shares: readonly Share[];
  readonly total: number;
}

function Shares({ title, shares, total }: SharesProps): ReactNode {
  const t = useMessages(messages);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {shares.map(({ name, count, bytes }) => (
          <li key={name} className={styles.row}>
            <span className={styles.bar} style={{ width: `${(100 * bytes) / total}%` }} />
            <span className={styles.name}>{keyName(name) || t.noPrefix}</span>
            <span className={styles.detail}>{formatCount(count)}</span>
            <span className={styles.bytes}>{formatBytes(bytes)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface KeysProps {
  readonly title: string;
  readonly why?: string;
  readonly group: KeyGroup;
  readonly onPick: (key: KeyGroup['biggest'][number]) => void;
}

function Keys({ title, why, group, onPick }: KeysProps): ReactNode {
  const t = useMessages(messages);
  return (
    <section aria-label={title}>
      <h3>
        {title} <span className={styles.detail}>{t.total(group.count, group.bytes)}</span>
      </h3>
      {group.count === 0 ? <p>{t.none}</p> : why && <p>{why}</p>}
      <ul>
        {group.biggest.map((key) => (
          <li key={`${key.db} ${key.key}`}>
            <button type="button" className={styles.row} onClick={() => onPick(key)}>
              <span className={styles.name}>{keyName(key.key)}</span>
              <span className={styles.detail} title={key.overshoot?.setting}>
                {key.db > 0 && `db${key.db} · `}
                {key.overshoot
                  ? `${key.overshoot.setting} ${key.overshoot.used}/${key.overshoot.limit}`
                  : `${key.type} · ${key.encoding}`}
              </span>
              <span className={styles.bytes}>{formatBytes(key.bytes)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function SummaryDialog({ keeper, onClose }: LibraryDialogProps): ReactNode {
  const t = useMessages(messages);
  const { workspace } = keeper;
  const [summary, setSummary] = useState<MemorySummary>();
  useEffect(() => void workspace.calls<typeof SummaryCalls>('summary').summarise().then(setSummary), [workspace]);

  const onPick: KeysProps['onPick'] = ({ db, key }) => {
    workspace.look({ kind: 'key', db, key });
    onClose();
  };

  return (
    <Dialog wide title={t.title(keeper.name)} description={t.model} onClose={onClose}>
      {summary ? (
        <div className={styles.summary}>
          <div className={styles.shares}>
            {(['types', 'encodings', 'prefixes'] as const).map((by) => (
              <Shares key={by} title={t[by]} shares={summary[by]} total={summary.all.bytes} />
            ))}
          </div>
          <div className={styles.groups}>
            <Keys title={t.all} group={summary.all} onPick={onPick} />
            <Keys title={t.withoutTtl} group={summary.withoutTtl} onPick={onPick} />
            <Keys title={t.justPast} why={t.justPastWhy} group={summary.justPast} onPick={onPick} />
            <Keys title={t.expired} why={t.expiredWhy} group={summary.expired} onPick={onPick} />
          </div>
        </div>
      ) : (
        <p role="status">{t.counting}</p>
      )}
    </Dialog>
  );
}
