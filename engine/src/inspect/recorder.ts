import type { Bytes } from '../base/bytes.ts';
import type { Fact, Trace } from '../base/env.ts';
import type { Focus } from '../base/window.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import type { Server } from '../server/server.ts';
import type { Frame, FrameWindow, Recording, TraceEvent } from './frame.ts';
import { detail, summarise, type KeySummary } from './key-summary.ts';
import { evictionWindow, expiryWindow, keyspaceWindow } from './server-windows.ts';

export interface RecordOptions {
  /** Picture the keyspace's own table too. */
  readonly keyspace?: boolean;
  /** Take no picture until one of these happens, which costs little if none does. */
  readonly from?: ReadonlySet<string>;
}

interface Touched {
  readonly db: number;
  readonly key: Bytes;
  readonly before?: KeySummary;
  /** Where the action last was, so that the closing frame looks there too. */
  focus: Focus;
}

/** A cap for each kind keeps a rare event, such as a conversion, from being crowded out by a common one. */
const FRAMES_PER_KIND = 40;
const MAX_FRAMES = 300;
const MAX_KEYS = 16;

/** Listens to one action and takes a picture at each event. It only ever peeks. */
export class Recorder implements Trace {
  private readonly frames: Frame[] = [];
  private readonly touched: Touched[] = [];
  private readonly counts: Record<string, number> = {};
  private readonly memoryBefore: number;
  private skipped = 0;
  private matches = 0;
  private awaited: ReadonlySet<string> | undefined;

  constructor(
    private readonly server: Server,
    private readonly options: RecordOptions,
  ) {
    this.awaited = options.from;
    this.memoryBefore = server.usedMemory();
    server.env.steps = server.env.bytesTouched = 0;
  }

  touch(db: number, key: Bytes): void {
    if (this.touched.length === MAX_KEYS || this.touched.some((known) => known.key === key && known.db === db)) return;
    const object = this.peek({ db, key });
    this.touched.push({ db, key, before: object && summarise(db, object), focus: {} });
    if (object && !this.awaited)
      this.add({ kind: 'key.before' }, object.value.window({}), detail(db, object, this.server.config));
  }

  emit(fact: Fact, source: object, at?: number): void {
    if (this.awaited && !this.awaited.has(fact.kind)) return;
    this.awaited = undefined;
    const { server } = this;
    const event = fact as TraceEvent;
    const db = server.databases.find(({ keys, volatile }) => source === keys || source === volatile);
    if (db && !(this.options.keyspace && source === db.keys)) return;
    if (!this.admits(event)) return;
    if (db) return this.add(event, keyspaceWindow(db, at));
    if (source === server.eviction) return this.add(event, evictionWindow(server, at));
    if (source === server.expiry) return this.add(event, expiryWindow(server, at));
    for (const known of this.touched) {
      const object = this.peek(known);
      if (!object || !(object.value === source || object.value.holds(source))) continue;
      if (at !== undefined) known.focus = { structure: source, at };
      return this.add(event, object.value.window({ structure: source, at }), summarise(known.db, object));
    }
  }

  finish(): Recording {
    const changes = this.touched.map((known) => {
      const { db, key, before, focus } = known;
      const object = this.peek(known);
      const after = object && summarise(db, object);
      const stillThere = focus.structure && (object?.value === focus.structure || object?.value.holds(focus.structure));
      if (object && !this.awaited)
        this.add(
          { kind: 'key.after' },
          object.value.window(stillThere ? focus : {}),
          detail(db, object, this.server.config),
        );
      return { db, key, before, after };
    });
    const { frames, counts, memoryBefore, server } = this;
    return {
      frames,
      changes,
      counts,
      steps: server.env.steps,
      bytesTouched: server.env.bytesTouched,
      memoryBefore,
      memoryAfter: server.usedMemory(),
    };
  }

  private peek({ db, key }: Pick<Touched, 'db' | 'key'>): KeyObject | undefined {
    return this.server.databases[db].keys.peek(key);
  }

  private admits(event: TraceEvent): boolean {
    const { kind } = event;
    const count = (this.counts[kind] = (this.counts[kind] ?? 0) + 1);
    // A long scan must still be seen to find what it was looking for.
    const rank = kind === 'listpack.compare' && event.match ? ++this.matches : count;
    const admitted = rank === 1 || (rank <= FRAMES_PER_KIND && this.frames.length < MAX_FRAMES);
    if (!admitted) this.skipped++;
    return admitted;
  }

  private add(event: TraceEvent, window: FrameWindow, subject?: KeySummary): void {
    this.frames.push({ event, window, subject, skipped: this.skipped });
    this.skipped = 0;
  }
}
