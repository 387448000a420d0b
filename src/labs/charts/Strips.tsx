import type { ReactNode } from 'react';
import styles from './charts.module.css';

export interface Strip {
  readonly label: string;
  readonly colour: string;
  /** Each from 0 to 1. */
  readonly shares: readonly number[];
}

interface StripsProps {
  readonly strips: readonly Strip[];
  /** Names the stretches of the shared axis, each with its share of the width. */
  readonly stretches: readonly (readonly [label: string, weight: number])[];
  readonly describe: (bin: number, share: number) => string;
  readonly height?: number;
}

/** Small histograms, one above another on a shared axis. */
export function Strips({ strips, stretches, describe, height = 28 }: StripsProps): ReactNode {
  return (
    <div className={styles.strips}>
      {strips.map(({ label, colour, shares }) => (
        <div key={label}>
          <span>{label}</span>
          <svg
            height={height}
            viewBox={`0 0 ${shares.length} 1`}
            preserveAspectRatio="none"
            role="img"
            aria-label={label}
          >
            <path fill={colour} d={`M0 1${shares.map((share, bin) => `V${1 - share}H${bin + 1}`).join('')}V1Z`} />
            {shares.map((share, bin) => (
              <rect key={bin} x={bin} width={1} height={1}>
                <title>{describe(bin, share)}</title>
              </rect>
            ))}
          </svg>
        </div>
      ))}
      <div>
        <p>
          {stretches.map(([label, weight]) => (
            <span key={label} style={{ flex: weight }}>
              {label}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
