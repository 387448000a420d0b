import type { Text } from '@keyscope/engine/base/text';
import type { Extent } from '@keyscope/engine/base/window';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { IconButton } from '../design/Button.tsx';
import { clamp } from '../design/clamp.ts';
import { useMessages, useText } from '../i18n/index.ts';
import { messages } from './messages.ts';
import styles from './Minimap.module.css';

interface MinimapProps {
  readonly extent: Extent;
  readonly unit: Text;
  /** Where the user has panned to. */
  readonly at?: number;
  readonly onPan: (at: number) => void;
}

/** The first position out of sight on one side. */
export function pageFrom({ from, to, total }: Extent, direction: number): number {
  return clamp(direction < 0 ? from - 1 : to, 0, total - 1);
}

/** The whole key as a bar, with the part in the picture marked on it. */
export function Minimap({ extent, unit, at, onPan }: MinimapProps): ReactNode {
  const { from, to, total } = extent;
  const t = useMessages(messages);
  const label = t.extent(useText()(unit), from, to - 1, total);
  const page = (direction: number): void => onPan(pageFrom(extent, direction));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    page(event.key === 'ArrowLeft' || event.key === 'ArrowDown' ? -1 : 1);
  };
  const shares = { '--size': `max(8px, ${(100 * (to - from)) / total}%)`, '--place': from / (total - to + from) };
  return (
    <div className={styles.minimap}>
      <IconButton icon={ChevronLeft} label={t.earlier} disabled={from === 0} onClick={() => page(-1)} />
      <div className={styles.bar} style={shares as CSSProperties}>
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={label}
          min={0}
          max={total - 1}
          value={at ?? from}
          onChange={(event) => onPan(event.target.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <IconButton icon={ChevronRight} label={t.later} disabled={to === total} onClick={() => page(1)} />
      <span className={styles.label}>{label}</span>
    </div>
  );
}
