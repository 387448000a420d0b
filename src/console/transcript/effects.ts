import type { KeyChange } from '@keyscope/engine/inspect/frame';
import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import { formatBytes } from '../../i18n/format.ts';
import { movedKey } from '../../workspace/moved-key.ts';
import type { CommandEntry } from '../../workspace/state.ts';
import type { messages } from '../messages.ts';

/** One thing that happened inside. A landmark is the kind of thing that this product exists to show. */
export interface Effect {
  readonly text: string;
  readonly landmark?: boolean;
}

type Messages = typeof messages.en;
type Summary = NonNullable<CommandEntry['recording']>;

const FEW_KEYS = 10;
const EXACT_BYTES_BELOW = 10_000;

/** A vector set's encoding is `raw`, as for any module's type, which says nothing. */
function nameOf({ type, encoding }: KeySummary): string {
  return type === 'vectorset' ? type : encoding;
}

function keyEffects(changes: readonly KeyChange[], gone: number, t: Messages): Effect[] {
  const made = changes.flatMap(({ before, after }) => (after && !before ? [nameOf(after)] : []));
  const deleted = changes.filter(({ before, after }) => before && !after).length - gone;
  const conversions = changes.flatMap(({ before, after }) => {
    if (!before || !after) return [];
    if (before.type !== after.type) return [t.replaced(before.type, after.type)];
    return before.encoding === after.encoding ? [] : [`${before.encoding} → ${after.encoding}`];
  });
  return [
    ...[...new Set(conversions)].map((text) => ({ text, landmark: true })),
    ...[...new Set(made)].map((encoding) => ({ text: t.created(encoding) })),
    ...(deleted > 0 ? [{ text: t.deleted(deleted) }] : []),
  ];
}

/** The change in MEMORY USAGE where the keys are all known. Else it is in `used_memory`, and says so, as the two differ. */
function memoryEffects({ changes, memoryBefore, memoryAfter }: Summary, keysAreKnown: boolean, t: Messages): Effect[] {
  const ofKeys = keysAreKnown && changes.length > 0;
  const bytes = ofKeys
    ? changes.reduce((sum, { before, after }) => sum + (after?.bytes ?? 0) - (before?.bytes ?? 0), 0)
    : memoryAfter - memoryBefore;
  if (bytes === 0) return [];
  const size = Math.abs(bytes);
  const change = `${bytes > 0 ? '+' : '−'}${size < EXACT_BYTES_BELOW ? t.bytes(size) : formatBytes(size)}`;
  return [{ text: ofKeys ? change : `used_memory ${change}` }];
}

export function effectsOf({ argv, recording, repeated }: CommandEntry, t: Messages): Effect[] {
  if (!recording) return [];
  const { changes, steps, frameCount } = recording;
  // A repeat records one round only, and a recording lists only so many keys.
  const counts = repeated ? {} : recording.counts;
  const keysAreKnown = !repeated && changes.length <= FEW_KEYS;
  const expired = counts['expiry.expire'] ?? 0;
  const effects: Effect[] =
    !repeated && movedKey(argv, changes)
      ? [{ text: t.moved }]
      : keyEffects(changes, keysAreKnown ? expired : Infinity, t);
  const count = (times: number | undefined, text: (times: number) => string, landmark = false): void => {
    if (times) effects.push({ text: text(times), landmark });
  };
  if (repeated?.converted && !effects.some(({ landmark }) => landmark))
    effects.unshift({ text: `${repeated.converted.from} → ${repeated.converted.to}`, landmark: true });
  count(repeated?.evicted ?? counts['eviction.evict'], t.evicted, true);
  count(expired, t.expired, true);
  count(counts['intset.widen'], () => t.widened, true);
  count(counts['hll.dense'] ?? counts['array.to-dense'], () => 'sparse → dense', true);
  count(counts['hll.raise'], t.raised);
  count(counts['quicklist.link'], t.nodesAdded);
  count(counts['stream.node'], t.nodesAdded);
  count(counts['sds.grow'], () => t.reallocated);
  if (!counts['conversion.begin']) {
    count(counts['dict.resize'], () => t.resized);
    count(counts['dict.move'], t.rehashed);
  }
  effects.push(...memoryEffects(recording, keysAreKnown, t));
  if (effects.length === 0 && frameCount > 0 && steps > 1) count(steps, t.steps);
  return effects;
}
