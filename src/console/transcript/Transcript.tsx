import { measureElement as measureNow, useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { memo, useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '../../design/Button.tsx';
import { useMessages } from '../../i18n/index.ts';
import type { Entry } from '../../workspace/state.ts';
import { messages } from '../messages.ts';
import type { Terminal } from '../terminal.ts';
import { EntryView, type EntryViewProps } from './EntryView.tsx';
import styles from './Transcript.module.css';
import { useFollowEnd } from './use-follow-end.ts';
import { useRows, type Row } from './use-rows.ts';

const ENTRY_HEIGHT = 44;
const BLOCK_HEIGHT = 475;
/** A short transcript is all in the page, where the browser's search and screen readers can reach it. */
const WHOLE_UP_TO = 150;
const WHOLE_CHARACTERS = 30_000;

function isShort(rows: readonly Row[]): boolean {
  if (rows.length > WHOLE_UP_TO) return false;
  return rows.reduce((sum, row) => sum + (row.kind === 'command' ? row.text.length : 0), 0) <= WHOLE_CHARACTERS;
}

/** A new row's height comes with the next frame: asking for it at once would lay the page out twice for each reply. */
const measureElement: typeof measureNow<HTMLDivElement> = (element, observed, virtualizer) =>
  observed
    ? measureNow(element, observed, virtualizer)
    : virtualizer.measurementsCache[virtualizer.indexFromElement(element)].size;

interface RowViewProps extends Omit<EntryViewProps, 'entry'> {
  readonly row: Row;
  readonly index: number;
  readonly measure: (element: HTMLDivElement | null) => void;
}

const RowView = memo(function RowView({ row, index, measure, ...rest }: RowViewProps): ReactNode {
  return (
    <div ref={measure} data-index={index} className={row.kind === 'block' ? undefined : styles.entry}>
      {row.kind === 'block' ? row.text : <EntryView entry={row} {...rest} />}
    </div>
  );
});

interface TranscriptProps {
  readonly terminal: Terminal;
  readonly entries: readonly Entry[];
}

export function Transcript({ terminal, entries }: TranscriptProps): ReactNode {
  const t = useMessages(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const { following, setFollowing } = useFollowEnd(scroller);
  const [unfolded, setUnfolded] = useState<readonly Entry[]>([]);
  const { rows, isUnfolded } = useRows(terminal, entries, unfolded);
  // oxlint-disable-next-line react/incompatible-library -- only to React Compiler, which the build does not use
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index].id, [rows]),
    estimateSize: (index) => (rows[index].kind === 'block' ? BLOCK_HEIGHT : ENTRY_HEIGHT),
    overscan: isShort(rows) ? WHOLE_UP_TO : 12,
    measureElement,
    useFlushSync: false,
  });
  // It holds the reader's place as rows above are measured, which would undo the move to the end.
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = following ? () => false : undefined;
  const toggle = useCallback(
    (entry: Entry) => {
      setFollowing(false);
      setUnfolded((open) => (open.includes(entry) ? open.filter((other) => other !== entry) : [...open, entry]));
    },
    [setFollowing],
  );
  useEffect(() => terminal.store.subscribe(() => setFollowing(true)), [terminal, setFollowing]);

  const items = virtualizer.getVirtualItems();
  const height = virtualizer.getTotalSize();
  return (
    <div className={styles.frame}>
      <div
        ref={scroller}
        role="log"
        aria-label={t.transcript(terminal.client)}
        // Rows that come into view by scrolling back are not news.
        aria-live={following ? 'polite' : 'off'}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
        tabIndex={0}
        className={styles.transcript}
      >
        <div
          // Without the least height, WebKit scrolls back between the removal of old rows and the arrival of new ones.
          style={{ minHeight: height, paddingTop: items[0]?.start, paddingBottom: height - (items.at(-1)?.end ?? 0) }}
        >
          {items.map(({ key, index }) => (
            <RowView
              key={key}
              row={rows[index]}
              index={index}
              measure={virtualizer.measureElement}
              terminal={terminal}
              unfolded={isUnfolded(rows[index])}
              onToggle={toggle}
            />
          ))}
        </div>
      </div>
      {!following && (
        <IconButton
          icon={ArrowDown}
          label={t.toEnd}
          variant="plain"
          className={styles.toEnd}
          onClick={() => setFollowing(true)}
        />
      )}
    </div>
  );
}
