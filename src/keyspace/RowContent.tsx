import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import type { KeyRow } from '@keyscope/engine/inspect/key-tree';
import type { TypeName } from '@keyscope/engine/types/value';
import {
  Brackets,
  ChartScatter,
  ChevronDown,
  ChevronRight,
  Ellipsis,
  Hash,
  List,
  ListOrdered,
  Shapes,
  Timer,
  Type,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Icon } from '../design/Icon.tsx';
import { formatBytes, formatDuration } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import { useWorkspaceState } from '../workspace/context.ts';
import { keyName } from './key-name.ts';
import styles from './KeyTree.module.css';
import { messages } from './messages.ts';

const TYPE_ICONS: Record<TypeName, LucideIcon> = {
  string: Type,
  hash: Hash,
  list: List,
  set: Shapes,
  zset: ListOrdered,
  stream: Waves,
  array: Brackets,
  vectorset: ChartScatter,
};

function TimeToLive({ expiresAt }: { readonly expiresAt: number }): ReactNode {
  const t = useMessages(messages);
  // Whole seconds, rounded as TTL rounds them. A key dies only once its time is past.
  const left = useWorkspaceState(({ now }) => (now > expiresAt ? undefined : Math.round((expiresAt - now) / 1000)));
  return (
    <span className={styles.ttl} title={left === undefined ? t.expiredHint : 'TTL'}>
      <Timer aria-label="TTL" />
      {left === undefined ? t.expired : left === 0 ? '0s' : formatDuration(left * 1000)}
    </span>
  );
}

function Key({ summary, parent }: { readonly summary: KeySummary; readonly parent: string }): ReactNode {
  const t = useMessages(messages);
  const { key, type, encoding, length, bytes, expiresAt } = summary;
  return (
    <>
      <Icon of={TYPE_ICONS[type]} className={styles.icon} />
      <span className={styles.lines}>
        <span className={styles.line}>
          <span className={styles.name} title={keyName(key)}>
            {keyName(key.slice(parent.length) || key) || t.emptyName}
          </span>
          <span className={styles.figure}>{formatBytes(bytes)}</span>
        </span>
        <span className={styles.line}>
          <span className={styles.details}>
            {type} · <span className={styles.encoding}>{encoding}</span> · {t.length(type, length)}
          </span>
          {expiresAt !== undefined && <TimeToLive expiresAt={expiresAt} />}
        </span>
      </span>
    </>
  );
}

export const RowContent = memo(function RowContent({ row }: { readonly row: KeyRow }): ReactNode {
  const t = useMessages(messages);
  if (row.kind === 'key') return <Key summary={row.summary} parent={row.parent} />;
  if (row.kind === 'more') {
    return (
      <>
        <Ellipsis aria-hidden className={styles.icon} />
        <span className={styles.more}>{t.more(row.hidden)}</span>
      </>
    );
  }
  return (
    <>
      <Icon of={row.open ? ChevronDown : ChevronRight} className={styles.icon} />
      <span className={styles.folder}>{keyName(row.prefix.slice(row.parent.length))}</span>
      <span className={styles.details}>{t.count(row.count)}</span>
      <span className={styles.figure}>{formatBytes(row.bytes)}</span>
    </>
  );
});
