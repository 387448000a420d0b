import type { Frame } from '@keyscope/engine/inspect/frame';
import type { EvictionWindow, RankedKey, ResidentKey } from '@keyscope/engine/server/eviction/trace';
import type { Moment } from '../kit/view.ts';

export interface Resident extends RankedKey, Partial<Pick<ResidentKey, 'bytes' | 'eligible'>> {
  readonly evicted?: boolean;
}

export function keyId({ db, key }: Pick<RankedKey, 'db' | 'key'>): string {
  return `${db}:${key.length}:${key.head}`;
}

/** The keys that a step is about. */
export function keysOf({ event }: Frame): readonly RankedKey[] {
  if (event.kind === 'eviction.sample') return event.sampled;
  return event.kind === 'eviction.choose' || event.kind === 'eviction.evict' ? [event.victim] : [];
}

/**
 * Up to `capacity` keys that keep their places through a command, though each frame's window looks somewhere else.
 * A key that a step is about takes the place of one that it is not.
 */
export function residentsOf(moment: Moment<EvictionWindow>, capacity: number): Resident[] {
  let places: Resident[] = [];
  let turn = 0;
  for (const frame of [...moment.history, moment]) {
    const { window, event, skipped } = frame;
    if (window.view !== 'eviction') continue;
    // Steps that were not pictured may have evicted any of those held so far.
    if (places.length === 0 || skipped > 0) {
      places = window.keys
        .slice(0, capacity)
        .sort((a, b) => a.key.head.localeCompare(b.key.head, 'en', { numeric: true }));
    }
    const wanted = keysOf(frame).slice(0, capacity);
    const isWanted = (place: Resident): boolean => wanted.some((key) => keyId(key) === keyId(place));
    for (const key of wanted) {
      let at = places.findIndex((place) => keyId(place) === keyId(key));
      if (at === -1) {
        at = places.length;
        // A stride that scatters the newcomers, as a random sample should look.
        if (at === capacity) for (at = (turn += 7) % capacity; isWanted(places[at]);) at = (at + 1) % capacity;
        places[at] = window.keys.find((one) => keyId(one) === keyId(key)) ?? key;
      }
      if (event.kind === 'eviction.evict') places[at] = { ...places[at], evicted: true };
    }
  }
  return places;
}
