import type { Recording } from '@keyscope/engine';
import type { Applied } from '@keyscope/engine/history/history';
import type { Playable, Report } from './events.ts';
import { shorten, shortenInput, shortenWords } from './shorten.ts';

/** Older recordings are made again when they are asked for. */
const KEPT = 40;

/** A conversion or an eviction is the point of whatever run of commands it is in, and a mere look at a key is not. */
function interest({ changes, counts }: Recording): number {
  const converted = changes.some(({ before, after }) => before && after && before.encoding !== after.encoding);
  if (converted || 'conversion.begin' in counts || 'eviction.over' in counts) return 3;
  return Object.keys(counts).length > 0 ? 2 : Math.min(1, changes.length);
}

export type Indexed = readonly [index: number, playable: Playable];

/** Holds the frames back from the page, which is sent only those that it will play. */
export class Recordings {
  private readonly byIndex = new Map<number, Playable>();
  private best: Indexed | undefined;

  add({ index, input, outcome: whole }: Applied): Report {
    const sent = shortenInput(input);
    const argv = sent.whole && whole.argv ? shortenWords(whole.argv) : whole.argv;
    const deliveries = whole.deliveries.map((delivery) => ({ ...delivery, ...shorten(delivery.reply) }));
    const outcome = { ...whole, ...(whole.reply !== undefined && shorten(whole.reply)), argv, deliveries };
    const { recording } = outcome;
    this.byIndex.delete(index);
    if (!recording) return { index, ...sent, outcome: { ...outcome, recording } };
    const playable = { argv, recording, rounds: outcome.repeated?.done };
    this.byIndex.set(index, playable);
    if (this.byIndex.size > KEPT) this.byIndex.delete(this.byIndex.keys().next().value!);
    if (!this.best || interest(recording) >= interest(this.best[1].recording)) this.best = [index, playable];
    const { frames, ...summary } = recording;
    return { index, ...sent, outcome: { ...outcome, recording: { ...summary, frameCount: frames.length } } };
  }

  /** The one to play, of those added since this was last called. */
  takeBest(): Indexed | undefined {
    const { best } = this;
    this.best = undefined;
    return best;
  }

  /** The last before this place in the journal that has something to show. */
  latestBefore(position: number): Indexed | undefined {
    return [...this.byIndex].findLast(([index, { recording }]) => index < position && interest(recording) > 0);
  }

  at(index: number): Playable | undefined {
    return this.byIndex.get(index);
  }
}
