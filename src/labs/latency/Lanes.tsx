import { group, least } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { useSize } from '../../player/use-size.ts';
import { formatMicros, seriesColour } from '../charts/format.ts';
import type { Scale } from '../charts/layout.ts';
import { Legend, Readout } from '../charts/parts.tsx';
import styles from './Lanes.module.css';
import { messages } from './messages.ts';
import type { Activity, Span, Trace } from './simulation.ts';

const LANE = 22;
const GROUP_GAP = 10;
const AXIS = 24;
const INSET = 6;

/** Height tells the activities apart as well as colour does. */
const LOOKS: Readonly<Record<Activity, { readonly colour: string; readonly height: number }>> = {
  pool: { colour: seriesColour(2), height: 3 },
  network: { colour: seriesColour(4), height: 8 },
  queued: { colour: 'var(--queued)', height: 14 },
  running: { colour: 'var(--text)', height: 16 },
  slow: { colour: seriesColour(3), height: 16 },
  busy: { colour: 'var(--border-strong)', height: 10 },
  timeout: { colour: 'var(--danger)', height: 0 },
};

interface Lane {
  readonly label: string;
  readonly spans: readonly Span[];
  /** Of its middle. */
  readonly y: number;
}

function shape({ activity, from, to }: Span, x: Scale, y: number): string {
  if (activity === 'timeout') return `M${x(from) - 5} ${y - 5}l10 10m0 -10l-10 10`;
  const { height } = LOOKS[activity];
  const width = Math.max(1, x(to) - x(from) - (activity === 'busy' ? 1 : 0));
  return `M${x(from).toFixed(1)} ${y - height / 2}h${width.toFixed(1)}v${height}h-${width.toFixed(1)}z`;
}

interface LanesProps {
  readonly trace: Trace;
  readonly duration: number;
  readonly zoom: number;
}

export function Lanes({ trace, duration, zoom }: LanesProps): ReactNode {
  const t = useMessages(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const { width: visible } = useSize(scroller);
  const [probe, setProbe] = useState<{ readonly at: number; readonly lane: Lane; readonly span: Span }>();
  const width = visible * zoom;
  const { lanes, x, marks } = useMemo(() => {
    const scale = scaleLinear([0, duration], [INSET, width - INSET]).clamp(true);
    const placed: Lane[] = [
      trace.clients.map((spans, i) => ({ label: t.client(i + 1), spans })),
      trace.connections.map((spans, i) => ({ label: t.connection(i + 1), spans })),
      [{ label: t.thread, spans: trace.thread }],
    ]
      .flatMap((members, gaps) => members.map((lane) => ({ ...lane, y: gaps * GROUP_GAP })))
      .map((lane, i) => ({ ...lane, y: lane.y + (i + 0.5) * LANE }));
    const shapes = placed.flatMap(({ spans, y }) =>
      spans.map((span) => ({ activity: span.activity, d: shape(span, scale, y) })),
    );
    const grouped = group(shapes, ({ activity }) => activity);
    const paths = (Object.keys(LOOKS) as Activity[]).flatMap((activity) => {
      const d = grouped
        .get(activity)
        ?.map((one) => one.d)
        .join('');
      return d ? [{ activity, d }] : [];
    });
    return { lanes: placed, x: scale, marks: paths };
  }, [trace, duration, width, t]);
  const bottom = lanes.at(-1)!.y + LANE / 2;

  const follow = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const lane = least(lanes, ({ y }) => Math.abs(y + box.top - clientY))!;
    const at = clientX - box.left;
    const distance = ({ from, to }: Span): number => Math.max(x(from) - at, at - x(to), 0);
    const span = least(lane.spans, distance);
    setProbe(span && distance(span) < 5 ? { at: at - scroller.current!.scrollLeft, lane, span } : undefined);
  };

  return (
    <div className={styles.lanes}>
      <div className={styles.names} aria-hidden>
        {lanes.map(({ label, y }) => (
          <span key={label} style={{ top: y }}>
            {label}
          </span>
        ))}
      </div>
      <div className={styles.plot}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls when zoomed */}
        <div ref={scroller} className={styles.scroller} tabIndex={0} role="img" aria-label={t.timeline}>
          <svg
            width={width}
            height={bottom + AXIS}
            onPointerDown={follow}
            onPointerMove={follow}
            onPointerLeave={() => setProbe(undefined)}
          >
            {x.ticks(width / 90).map((tick) => (
              <g key={tick} transform={`translate(${x(tick)},0)`}>
                <line y2={bottom + 4} />
                <text y={bottom + 17} textAnchor={x(tick) > width - 25 ? 'end' : 'middle'}>
                  {tick === 0 ? '0' : `${tick / 1000} ms`}
                </text>
              </g>
            ))}
            {marks.map(({ activity, d }) => (
              <path key={activity} d={d} data-activity={activity} color={LOOKS[activity].colour} />
            ))}
          </svg>
        </div>
        {probe && (
          <Readout
            x={probe.at}
            width={visible}
            title={probe.lane.label}
            rows={[
              {
                label: t.activities[probe.span.activity],
                colour: LOOKS[probe.span.activity].colour,
                value: probe.span.activity === 'timeout' ? '' : formatMicros(probe.span.to - probe.span.from),
              },
            ]}
          />
        )}
      </div>
      <Legend
        items={marks.map(({ activity }) => ({
          label: t.activities[activity] + (activity === 'timeout' ? ' ×' : ''),
          colour: LOOKS[activity].colour,
        }))}
      />
    </div>
  );
}
