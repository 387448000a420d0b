import { least, max } from 'd3-array';
import { line } from 'd3-shape';
import { useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { useSize } from '../../player/use-size.ts';
import styles from './charts.module.css';
import { labelWidth, scaleFor, spread, ticksFor, type Axis, type Point, type Series } from './layout.ts';
import { Legend, Readout } from './parts.tsx';
import { Threshold, type Limit } from './Threshold.tsx';

/** A shaded stretch of one axis. */
export interface Band {
  readonly along: 'x' | 'y';
  readonly from: number;
  readonly to: number;
  readonly label?: string;
}

/** A point on a line where something happened. */
export interface Landmark {
  readonly at: Point;
  readonly label: string;
  readonly colour: string;
}

interface LineChartProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly bands?: readonly Band[];
  readonly landmarks?: readonly Landmark[];
  readonly limit?: Limit;
  readonly height?: number;
}

/** A label at a line's end may take this much of the width; beyond it, a legend stands in. */
const LABEL_SHARE = 0.24;
const LABEL_GAP = 15;

export function LineChart({
  x,
  y,
  series,
  bands = [],
  landmarks = [],
  limit,
  height = 290,
}: LineChartProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const [pointer, setPointer] = useState<number>();
  const drawn = series.filter(({ points }) => points.length > 0);
  const points = drawn.flatMap((one) => one.points);
  const labelRoom = (max(series, ({ label }) => labelWidth(label)) ?? 0) + 12;
  const direct = labelRoom < width * LABEL_SHARE;
  const [left, right, top, bottom] = [54, width - (direct ? labelRoom : 14), limit ? 42 : 26, height - 38];
  const xScale = scaleFor(
    x,
    points.map((point) => point[0]),
    [left, right],
  );
  const yScale = scaleFor(
    y,
    points.map((point) => point[1]),
    [bottom, top],
  );
  if (!y.log && !y.bytes) yScale.nice(5);
  const placeY = (value: number): number => yScale(y.log ? Math.max(value, Number.MIN_VALUE) : value);
  const path = line<Point>(
    (point) => xScale(point[0]),
    (point) => placeY(point[1]),
  );
  const labelPlaces = spread(
    drawn.map((one) => placeY(one.points.at(-1)![1])),
    LABEL_GAP,
    bottom,
  );

  const nearest = (among: readonly Point[], to: number): Point | undefined =>
    least(among, (point) => Math.abs(xScale(point[0]) - to));
  const probed = pointer === undefined ? undefined : nearest(points, pointer)?.[0];
  const readings = drawn.flatMap((one) =>
    one.points.filter((point) => point[0] === probed).map((point) => ({ ...one, y: point[1] })),
  );
  const follow = (event: PointerEvent): void =>
    setPointer(event.clientX - event.currentTarget.getBoundingClientRect().left);
  const description = drawn.map((one) => `${one.label}: ${(y.exact ?? y.format)(one.points.at(-1)![1])}`).join('; ');

  return (
    <div ref={box} className={styles.chart}>
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={`${y.label} / ${x.label}. ${description}`}

        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setPointer(undefined)}
      >
        {width > 0 && (
          <>
            {bands.map(({ along, from, to, label }) => {
              const [x0, x1] = along === 'x' ? [xScale(from), xScale(to)] : [left, right];
              const [y0, y1] = along === 'y' ? [yScale(to), yScale(from)] : [top, bottom];
              return (
                <g key={`${along}${from}`} className={styles.band}>
                  <rect x={x0} y={y0} width={x1 - x0} height={y1 - y0} />
                  <text x={x0 + 5} y={along === 'y' ? y0 + 13 : y1 - 6}>
                    {label}
                  </text>
                </g>
              );
            })}
            {ticksFor(y, yScale, 5).map((tick) => (
              <g key={tick} className={styles.tick} transform={`translate(0,${yScale(tick)})`}>
                <line x1={left} x2={right} />
                <text x={left - 7} dy="0.35em" textAnchor="end">
                  {y.format(tick)}
                </text>
              </g>
            ))}
            {ticksFor(x, xScale, (right - left) / 70).map((tick) => (
              <g key={tick} className={styles.tick} transform={`translate(${xScale(tick)},${bottom})`}>
                <line y2={4} />
                <text y={16} textAnchor="middle">
                  {x.format(tick)}
                </text>
              </g>
            ))}
            <path className={styles.baseline} d={`M${left} ${bottom}H${right}`} />
            <text y={11}>{y.label}</text>
            <text x={(left + right) / 2} y={height - 4} textAnchor="middle">
              {x.label}
            </text>
            {drawn.map((one, i) => (
              <g key={one.label} className={styles.series} style={{ color: one.colour }} data-series>
                <path d={path(one.points)!} strokeDasharray={one.dashed ? '4 4' : undefined} />
                {direct && (
                  <text x={right + 8} y={labelPlaces[i]} dy="0.35em">
                    {one.label}
                  </text>
                )}
              </g>
            ))}
            {landmarks.map(({ at, label, colour }, i) => {
              // Labels take turns on either side, so that neighbours stay clear of each other.
              const after =
                i % 2 === 1 ? xScale(at[0]) + labelWidth(label) < right : xScale(at[0]) - labelWidth(label) < left;
              return (
                <g
                  key={`${colour}${at[0]}`}
                  className={styles.landmark}
                  style={{ color: colour }}
                  transform={`translate(${xScale(at[0])},${placeY(at[1])})`}
                >
                  <circle r={3.5} />
                  <text x={after ? 6 : -6} y={after ? 14 : -7} textAnchor={after ? 'start' : 'end'}>
                    {label}
                  </text>
                </g>
              );
            })}
            {probed !== undefined && (
              <g transform={`translate(${xScale(probed)},0)`}>
                <path className={styles.baseline} d={`M0 ${top}V${bottom}`} />
                {readings.map((one) => (
                  <circle key={one.label} cy={placeY(one.y)} r={3.5} fill={one.colour} />
                ))}
              </g>
            )}
            {limit && <Threshold {...limit} x={xScale} top={top - 6} bottom={bottom} />}
          </>
        )}
      </svg>
      {!direct && <Legend items={series} />}
      {probed !== undefined && (
        <Readout
          x={xScale(probed)}
          width={width}
          title={`${x.label}: ${(x.exact ?? x.format)(probed)}`}
          rows={readings.toSorted((a, b) => b.y - a.y).map((one) => ({ ...one, value: (y.exact ?? y.format)(one.y) }))}
        />
      )}
    </div>
  );
}
