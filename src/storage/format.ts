/** The stored format, described in docs/stored-format.md. Storage, files and links all pass through here. */
import { LONGEST_SKIP_MS, type Input, type Story, type Waypoint } from '@keyscope/engine/history/input';
import type { Snapshot } from '@keyscope/engine/history/snapshot';
import { countOf } from '@keyscope/engine/script-text/expand';
import { MAX_REPEATS } from '@keyscope/engine/script-text/lead-in';
import * as v from 'valibot';
import type { ClockSetting } from '../workspace/workspace.ts';
import { argv, clientName as client, MAX_CLIENTS, whole } from './format-parts.ts';
import { FORMAT, read, type Reading } from './reading.ts';
import { runtime } from './runtime-format.ts';

export interface SavedWorkspace extends Story, ClockSetting {
  readonly format: typeof FORMAT;
  /** The engine that the journal ran on. */
  readonly engine: string;
  readonly name: string;
  readonly latest?: Waypoint;
  /** Commands from before the origin, as text. */
  readonly earlier: readonly string[];
}

const LATEST_TIME = 8e15;

const bound = v.pipe(v.number(), v.safeInteger());

const input = v.variant('kind', [
  v.object({
    kind: v.literal('command'),
    client,
    argv,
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
  runtime: v.optional(runtime),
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

export function readWorkspace(data: unknown): Reading<SavedWorkspace> {
  return read(workspace, data);
}

export function readLink(data: unknown): Reading<SharedLink> {
  return read(link, data);
}
