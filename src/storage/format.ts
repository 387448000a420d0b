/** The stored format, described in docs/stored-format.md. Storage, files and links all pass through here. */
import type { Bytes } from '@keyscope/engine';
import { LONGEST_SKIP_MS, type Input, type Origin } from '@keyscope/engine/history/input';
import type { Snapshot } from '@keyscope/engine/history/snapshot';
import { countOf } from '@keyscope/engine/script-text/expand';
import { MAX_REPEATS } from '@keyscope/engine/script-text/lead-in';
import * as v from 'valibot';
import type { Story } from '../worker/events.ts';
import type { ClockSetting } from '../workspace/workspace.ts';

export const FORMAT = 1;

export interface SavedSnapshot {
  /** How many of the journal's inputs it reflects. */
  readonly position: number;
  readonly origin: Origin;
}

export interface SavedWorkspace extends Story, ClockSetting {
  readonly format: typeof FORMAT;
  /** The engine that the journal ran on. */
  readonly engine: string;
  readonly name: string;
  readonly latest?: SavedSnapshot;
  /** Commands from before the origin, as text. */
  readonly earlier: readonly string[];
}

export type Unreadable = 'newer' | 'damaged';

export type Reading<T> = { readonly value: T; readonly problem?: undefined } | { readonly problem: Unreadable };

const LATEST_TIME = 8e15;
const MAX_CLIENTS = 64;

const whole = (max: number = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(max));
const bytes = v.custom<Bytes>((text) => typeof text === 'string' && !/[^\0-\xff]/.test(text));
const client = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));
const bound = v.pipe(v.number(), v.safeInteger());

const input = v.variant('kind', [
  v.object({
    kind: v.literal('command'),
    client,
    argv: v.pipe(v.array(bytes), v.nonEmpty()),
    repeat: v.optional(
      v.pipe(
        v.object({ from: bound, to: bound, fillsPlaceholders: v.boolean() }),
        v.check((repeat) => countOf({ argv: [], repeat }) <= MAX_REPEATS),
      ),
    ),
    text: v.optional(v.string()),
  }),
  v.object({ kind: v.picklist(['connect', 'disconnect', 'release', 'clear']), client }),
  v.object({ kind: v.picklist(['wait', 'skip']), ms: whole(LONGEST_SKIP_MS) }),
]);

function hasFewClients(inputs: Input[]): boolean {
  return new Set(inputs.map((one) => ('client' in one ? one.client : ''))).size <= MAX_CLIENTS;
}

const inputs: v.GenericSchema<unknown, Input[]> = v.pipe(
  v.array(input),
  v.check((all) => hasFewClients(all)),
);

const snapshot: v.GenericSchema<unknown, Snapshot> = v.object({
  rdb: v.instance(Uint8Array<ArrayBuffer>),
  encodings: v.optional(v.record(v.string(), v.array(whole()))),
  geo: v.optional(v.array(whole())),
  bitmaps: v.optional(v.array(whole())),
  config: v.optional(v.record(v.string(), v.string())),
});

const origin = v.object({
  seed: whole(),
  now: whole(LATEST_TIME),
  snapshot: v.optional(snapshot),
  setup: v.optional(inputs),
});

const workspace = v.pipe(
  v.object({
    format: v.literal(FORMAT),
    engine: v.string(),
    name: v.string(),
    origin,
    journal: inputs,
    position: whole(),
    paused: v.boolean(),
    speed: v.pipe(whole(3600), v.minValue(1)),
    latest: v.optional(v.object({ position: whole(), origin })),
    earlier: v.array(v.string()),
  }),
  v.check(({ position, journal }) => position <= journal.length),
);

const link = v.object({ format: v.literal(FORMAT), seed: whole(), now: whole(LATEST_TIME), journal: inputs });

export type SharedLink = v.InferOutput<typeof link>;

export function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Reading<T> {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) return { problem: 'newer' };
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? { value: result.output } : { problem: 'damaged' };
}

export function readWorkspace(data: unknown): Reading<SavedWorkspace> {
  return read(workspace, data);
}

export function readLink(data: unknown): Reading<SharedLink> {
  return read(link, data);
}
