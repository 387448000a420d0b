import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import { trackOf, type Step } from './storyboard.ts';

/** What the gauges and the memory bar show. */
export type Figures = Pick<KeyDetail, 'encoding' | 'bytes' | 'gauges'> & Partial<Pick<KeyDetail, 'payloadBytes'>>;

/** A step has the figures of the key before or after the command, or in between only those that its size gives. */
export function figuresAt(steps: readonly Step[], index: number): Figures | undefined {
  const { frame, gone } = steps.at(index) ?? {};
  if (!frame?.subject || gone) return undefined;
  if ('gauges' in frame.subject) return frame.subject;
  const { encoding, bytes, length } = frame.subject;
  const ends = steps.flatMap(({ frame: other }) =>
    trackOf(other) === trackOf(frame) && 'gauges' in other.subject! && other.subject.encoding === encoding
      ? [other.subject]
      : [],
  );
  const same = ends.find((end) => end.bytes === bytes && end.length === length);
  const gauges = ends.at(0)?.gauges.map((gauge) => (gauge.measure === 'entries' ? { ...gauge, used: length } : gauge));
  return same ?? { encoding, bytes, gauges: gauges ?? [] };
}
