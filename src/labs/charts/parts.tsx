import type { ReactNode } from 'react';
import styles from './charts.module.css';

export interface Keyed {
  readonly label: string;
  readonly colour: string;
  readonly dashed?: boolean;
}

function Swatch({ colour, dashed }: Keyed): ReactNode {
  return <i className={styles.swatch} data-dashed={dashed} style={{ color: colour }} />;
}

export function Legend({ items }: { readonly items: readonly Keyed[] }): ReactNode {
  return (
    <ul className={styles.legend}>
      {items.map((item) => (
        <li key={item.label}>
          <Swatch {...item} />
          {item.label}
        </li>
      ))}
    </ul>
  );
}

interface ReadoutProps {
  /** Where the pointer is, in a chart of this width. The read-out goes on the roomier side. */
  readonly x: number;
  readonly width: number;
  readonly title: string;
  readonly rows: readonly (Keyed & { readonly value: string })[];
}

export function Readout({ x, width, title, rows }: ReadoutProps): ReactNode {
  return (
    <div className={styles.readout} data-readout style={x < width / 2 ? { left: x + 12 } : { right: width - x + 12 }}>
      <b>{title}</b>
      {rows.map((row) => (
        <div key={row.label}>
          <Swatch {...row} />
          <span>{row.label}</span>
          <b>{row.value}</b>
        </div>
      ))}
    </div>
  );
}

/** A few headline numbers. */
export function Figures({
  items,
}: {
  readonly items: readonly (readonly [label: string, value: string])[];
}): ReactNode {
  return (
    <dl className={styles.figures}>
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
