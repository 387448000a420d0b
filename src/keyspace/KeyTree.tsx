import type { KeyRow } from '@keyscope/engine/inspect/key-tree';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../design/clamp.ts';
import { useMessages } from '../i18n/index.ts';
import styles from './KeyTree.module.css';
import { messages } from './messages.ts';
import { RowContent } from './RowContent.tsx';
import { useShownKey } from './use-shown-key.ts';

const ROW_HEIGHTS: Record<KeyRow['kind'], number> = { key: 44, folder: 30, more: 30 };
const INDENT = 14;
const DEEPEST_INDENT = 6;
const PAGE_JUMP = 10;

function identity(row: KeyRow): string {
  return `${row.kind} ${row.kind === 'key' ? row.summary.key : row.kind === 'folder' ? row.prefix : row.parent}`;
}

interface KeyTreeProps {
  readonly rows: readonly KeyRow[];
  readonly onChoose: (row: KeyRow) => void;
}

export function KeyTree({ rows, onChoose }: KeyTreeProps): ReactNode {
  const t = useMessages(messages);
  const id = useId();
  const shown = useShownKey();
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const at = Math.min(cursor, rows.length - 1);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ROW_HEIGHTS[rows[index].kind],
    getItemKey: useCallback((index: number) => identity(rows[index]), [rows]),
    overscan: 8,
    paddingStart: 4,
    paddingEnd: 4,
  });
  const items = virtualizer.getVirtualItems();

  function moveTo(index: number): void {
    const clamped = clamp(index, 0, rows.length - 1);
    setCursor(clamped);
    virtualizer.scrollToIndex(clamped);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[at];
    const open = row.kind === 'folder' ? row.open : undefined;
    const parent = (): number =>
      rows.findLastIndex((other, i) => i <= at && other.depth === Math.max(0, row.depth - 1));
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => moveTo(at + 1),
      ArrowUp: () => moveTo(at - 1),
      PageDown: () => moveTo(at + PAGE_JUMP),
      PageUp: () => moveTo(at - PAGE_JUMP),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      ArrowRight: () => (open === false ? onChoose(row) : moveTo(open ? at + 1 : at)),
      ArrowLeft: () => (open ? onChoose(row) : moveTo(parent())),
      Enter: () => onChoose(row),
      ' ': () => onChoose(row),
    };
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  }

  return (
    <div
      ref={scroller}
      role="tree"
      aria-label={t.keys}
      aria-activedescendant={items.some(({ index }) => index === at) ? `${id}-${at}` : undefined}
      tabIndex={0}
      className={styles.tree}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, key, start, size }) => {
          const row = rows[index];
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree has the focus and takes the keys
            <div
              key={key}
              id={`${id}-${index}`}
              role="treeitem"
              aria-level={row.depth + 1}
              aria-expanded={row.kind === 'folder' ? row.open : undefined}
              aria-selected={row.kind === 'key' && row.summary.key === shown?.key && row.summary.db === shown.db}
              data-cursor={index === at || undefined}
              className={styles.row}
              style={{ top: start, height: size, paddingLeft: 8 + INDENT * Math.min(row.depth, DEEPEST_INDENT) }}
              onClick={() => {
                setCursor(index);
                onChoose(row);
              }}
            >
              <RowContent row={row} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
