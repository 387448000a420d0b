import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import styles from './charts.module.css';

export interface Bar {
  readonly label: string;
  /** Under the label. */
  readonly code?: string;
  readonly value: number;
  /** Under the value. */
  readonly detail?: string;
  readonly colour: string;
}

export function Bars({
  bars,
  format,
}: {
  readonly bars: readonly Bar[];
  readonly format: (value: number) => string;
}): ReactNode {
  const width = scaleLinear([0, max(bars, ({ value }) => value) || 1], [0, 100]);
  return (
    <ul className={styles.bars}>
      {bars.map(({ label, code, value, detail, colour }) => (
        <li key={label}>
          <span>
            {label}
            {code && <code>{code}</code>}
          </span>
          <span>
            <i style={{ width: `${width(value)}%`, background: colour }} />
          </span>
          <span>
            <b>{format(value)}</b>
            {detail && <small>{detail}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
