import type { PointerEvent, ReactNode } from 'react';
import styles from './charts.module.css';
import { labelWidth, type Scale } from './layout.ts';

export interface Limit {
  readonly label: string;
  readonly value: number;
  readonly onDrag: (value: number) => void;
}

interface ThresholdProps extends Limit {
  readonly x: Scale;
  readonly top: number;
  readonly bottom: number;
}

/** A setting drawn where it bites, and dragged there. Its slider among the settings serves the keyboard. */
export function Threshold({ label, value, onDrag, x, top, bottom }: ThresholdProps): ReactNode {
  const caption = `${label} ${value}`;
  const half = labelWidth(caption) / 2;
  const at = x(value);
  const centre = Math.max(x.range()[0] + half, Math.min(at, x.range()[1] - half));
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent<SVGGElement>): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    onDrag(Math.round(x.invert(clientX - currentTarget.ownerSVGElement!.getBoundingClientRect().left)));
  };
  return (
    <g
      className={styles.threshold}
      data-threshold
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        event.stopPropagation();
        drag(event);
      }}
    >
      <text x={centre} y={top - 6} textAnchor="middle">
        {caption}
      </text>
      <g transform={`translate(${at},${top})`}>
        <rect x={-14} width={28} height={bottom - top} fill="transparent" />
        <line y2={bottom - top} />
        <rect x={-13} width={26} height={16} rx={8} />
        <path d="M-3 4.5L-7 8L-3 11.5M3 4.5L7 8L3 11.5" />
      </g>
    </g>
  );
}
