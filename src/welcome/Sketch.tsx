import type { ReactNode } from 'react';
import type { DemonstrationId } from './demonstrations.ts';
import styles from './Welcome.module.css';

const TOWERS = [4, 1, 2, 1, 3, 1, 2, 1, 2];
const NEW_TOWER = 6;
const ENTRY_WIDTHS = [14, 22, 22, 16, 22, 62];
const CHAINS = [1, 0, 2, 1];
const IDLE_TIMES = [16, 30, 12, 40, 22, 8, 48, 26, 18, 34];
const SAMPLED = [1, 4, 6, 7, 9];
const VICTIM = 6;

function Skiplist(): ReactNode {
  const x = (tower: number): number => 8 + tower * 21;
  const y = (level: number): number => 56 - level * 15;
  return (
    <>
      {[0, 1, 2].map((level) => (
        <path key={level} d={`M12 ${y(level) + 6}H192`} className={styles.line} />
      ))}
      {TOWERS.flatMap((height, tower) =>
        Array.from({ length: height }, (_, level) => (
          <rect
            key={`${tower} ${level}`}
            x={x(tower)}
            y={y(level)}
            width={12}
            height={12}
            className={tower === NEW_TOWER ? styles.lit : styles.cell}
          />
        )),
      )}
      <path d={`M14 ${y(3) + 6}V${y(2) + 6}H${x(4) + 6}V${y(0) + 6}H${x(NEW_TOWER)}`} className={styles.path} />
    </>
  );
}

function Upgrade(): ReactNode {
  const starts = ENTRY_WIDTHS.map((_, i) => ENTRY_WIDTHS.slice(0, i).reduce((sum, width) => sum + width + 4, 11));
  return (
    <>
      {ENTRY_WIDTHS.map((width, i) => (
        <rect key={i} x={starts[i]} y={6} width={width} height={12} className={i === 5 ? styles.lit : styles.cell} />
      ))}
      <path d="M100 23v9m-4-4 4 4 4-4" className={styles.path} />
      {CHAINS.map((length, bucket) => (
        <g key={bucket} transform={`translate(${30 + bucket * 36} 38)`}>
          <rect width={32} height={8} className={styles.cell} />
          {length > 0 && <path d={`M16 8v${length * 12}`} className={styles.line} />}
          {Array.from({ length }, (_, link) => (
            <rect
              key={link}
              x={5}
              y={13 + link * 12}
              width={22}
              height={8}
              className={link === 1 ? styles.lit : styles.cell}
            />
          ))}
        </g>
      ))}
    </>
  );
}

function Registers(): ReactNode {
  return Array.from({ length: 20 * 7 }, (_, i) => (
    <rect
      key={i}
      x={10 + (i % 20) * 9}
      y={8 + Math.floor(i / 20) * 9}
      width={7}
      height={7}
      className={i === 73 ? styles.lit : styles.register}
      opacity={i === 73 ? 1 : 0.12 + 0.16 * Math.min(4, Math.clz32(Math.imul(i * i + 7, 0x9e3779b1)))}
    />
  ));
}

function Eviction(): ReactNode {
  return IDLE_TIMES.map((idle, i) => (
    <g key={i} transform={`translate(${12 + i * 18} 0)`}>
      <rect y={60 - idle} width={13} height={idle} className={i === VICTIM ? styles.lit : styles.cell} />
      {SAMPLED.includes(i) && <path d="m2.5 71 4-5 4 5" className={styles.path} />}
    </g>
  ));
}

const SKETCHES: Record<DemonstrationId, () => ReactNode> = {
  skiplist: Skiplist,
  upgrade: Upgrade,
  hll: Registers,
  eviction: Eviction,
};

/** An emblem for a demonstration's card. */
export function Sketch({ id }: { readonly id: DemonstrationId }): ReactNode {
  const Drawing = SKETCHES[id];
  return (
    <svg viewBox="0 0 200 76" aria-hidden className={styles.sketch}>
      <Drawing />
    </svg>
  );
}
