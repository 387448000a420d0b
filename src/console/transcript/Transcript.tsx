import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '../../design/Button.tsx';
import { useMessages } from '../../i18n/index.ts';
import type { Entry } from '../../workspace/state.ts';
import { messages } from '../messages.ts';
import { useSettings } from '../settings.ts';
import type { Terminal } from '../terminal.ts';
import { EntryView } from './EntryView.tsx';
import { unfoldedBlocks } from './output.ts';
import styles from './Transcript.module.css';
import { useFollowEnd } from './use-follow-end.ts';

/** An entry, or one block of an unfolded reply. */
type Row = Entry | { readonly kind: 'block'; readonly id: string; readonly text: string };

const ENTRY_HEIGHT = 44;
const BLOCK_HEIGHT = 475;
/** A short transcript is all in the page, where the browser's search and screen readers can reach it. */
const WHOLE_UP_TO = 150;

function useRows(entries: readonly Entry[], unfolded: readonly Entry[]): readonly Row[] {
  const readable = useSettings((settings) => settings.readable);
  const blocks = useMemo(() => {
    const blocksOf = (entry: Entry): Row[] =>
      unfoldedBlocks(entry, readable).map((text, i) => ({ kind: 'block', id: `${entry.id}.${i}`, text }));
    return new Map(unfolded.map((entry) => [entry, blocksOf(entry)]));
  }, [unfolded, readable]);
  return useMemo(
    () => (blocks.size === 0 ? entries : entries.flatMap((entry) => [entry as Row].concat(blocks.get(entry) ?? []))),
    [entries, blocks],
  );
}

interface TranscriptProps {
  readonly terminal: Terminal;
  readonly entries: readonly Entry[];
}

export function Transcript({ terminal, entries }: TranscriptProps): ReactNode {
  const t = useMessages(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const { following, setFollowing } = useFollowEnd(scroller);
  const [unfolded, setUnfolded] = useState<readonly Entry[]>([]);
  const rows = useRows(entries, unfolded);
  // oxlint-disable-next-line react/incompatible-library -- only to React Compiler, which the build does not use
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index].id, [rows]),
    estimateSize: (index) => (rows[index].kind === 'block' ? BLOCK_HEIGHT : ENTRY_HEIGHT),
    overscan: rows.length <= WHOLE_UP_TO ? WHOLE_UP_TO : 12,
    useFlushSync: false,
  });
  const toggle = useCallback(
    (entry: Entry) => {
      setFollowing(false);
      setUnfolded((open) => (open.includes(entry) ? open.filter((other) => other !== entry) : [...open, entry]));
    },
    [setFollowing],
  );
  useEffect(() => terminal.store.subscribe(() => setFollowing(true)), [terminal, setFollowing]);

  const items = virtualizer.getVirtualItems();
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
        <div style={{ height: virtualizer.getTotalSize(), paddingTop: items[0]?.start }}>
          {items.map(({ key, index }) => {
            const row = rows[index];
            return (
              <div
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                className={row.kind === 'block' ? undefined : styles.entry}
              >
                {row.kind === 'block' ? (
                  row.text
                ) : (
                  <EntryView entry={row} terminal={terminal} unfolded={unfolded.includes(row)} onToggle={toggle} />
                )}
              </div>
            );
          })}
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
