import type { Bytes, Reply } from '@keyscope/engine';
import { EMPTY, lower } from '@keyscope/engine/base/bytes';
import { nameFilter } from '@keyscope/engine/base/glob';
import type { Applied } from '@keyscope/engine/history/history';
import type { Input } from '@keyscope/engine/history/input';
import type { Delivery } from '@keyscope/engine/history/outcome';
import { escapeReadably, headOf, replyLines } from '@keyscope/engine/protocol/cli-format';
import { errorText, type Protocol } from '@keyscope/engine/protocol/reply';
import { findCommand } from '@keyscope/engine/server/command-table';
import { keysOf } from '@keyscope/engine/specs/grammar/key-names';
import type { Playable } from '../worker/events.ts';
import { Recordings } from '../worker/recordings.ts';
import type { News, Row, Settings } from './news.ts';

/** A burst of this many is listed whole; after it, rows come at a pace that the page can draw. */
const BURST_ROWS = 200;
const ROWS_PER_MS = 0.03;
/** About as long as an animation takes. */
const PLAY_EVERY_MS = 1200;
const SAMPLING_SAID_MS = 4000;
const SHOWN_WORDS = 16;
const SHOWN_BYTES = 80;
const SHOWN_LINES = 4;

/** What the sampler knows of one connection. */
export interface Watched {
  id: number;
  /** Its last command, or one in its transaction, passed the filter. */
  matched: boolean;
}

function keysIn(argv: readonly Bytes[]): Bytes[] {
  const command = findCommand(argv);
  return command ? keysOf(command.spec, argv) : [];
}

function commandText(argv: readonly Bytes[]): string {
  const words = argv.slice(0, SHOWN_WORDS).map((word) => {
    const text = word.length > SHOWN_BYTES ? `${escapeReadably(headOf(word, SHOWN_BYTES))}…` : escapeReadably(word);
    return /^[^\s"'\\]+$/.test(text) ? text : `"${text}"`;
  });
  return words.join(' ') + (argv.length > SHOWN_WORDS ? ' …' : '');
}

function replyText(reply: Reply, protocol: Protocol | undefined): string {
  const lines = replyLines(reply, { protocol, readable: true, maxLines: SHOWN_LINES + 1, maxBytes: SHOWN_BYTES });
  return lines.map((line, i) => (i < SHOWN_LINES ? line.trim() : '…')).join(' ');
}

/** Chooses which of the traffic is listed and pictured. */
export class Sampler {
  /** The row that each journalled command has, so that a row can be played again. */
  readonly rowIds = new WeakMap<Input, number>();
  private readonly recordings = new Recordings();
  private filter = EMPTY;
  private passes = nameFilter(EMPTY);
  private paused = false;
  private readonly rows: Row[] = [];
  private nextId = 1;
  private skipped = 0;
  private overflowed = false;
  private allowance = BURST_ROWS;
  private unplayed = 0;
  private refilledAt = 0;
  private playedAt = -Infinity;
  private readonly sampledAt = { list: -Infinity, picture: -Infinity };

  get sampling(): News['sampling'] {
    return (['list', 'picture'] as const).find((part) => performance.now() - this.sampledAt[part] < SAMPLING_SAID_MS);
  }

  configure({ filter, paused }: Settings): void {
    if (filter !== this.filter) this.skipped = 0;
    this.filter = filter;
    this.passes = nameFilter(filter);
    this.paused = paused;
  }

  /** Whether to record this command and `add` it. */
  wants(client: Watched, argv: readonly Bytes[], inTransaction: boolean): boolean {
    if (this.filter === '') client.matched = true;
    else {
      const hit = keysIn(argv).some(this.passes);
      client.matched = hit || (inTransaction && client.matched);
      if (!hit && !(client.matched && lower(argv[0]) === 'exec')) return false;
    }
    return this.admits();
  }

  add({ id: clientId }: Watched, applied: Applied): void {
    const { argv = [], reply, protocol, before, recording } = applied.outcome;
    const used = recording?.changes.map(({ key }) => key) ?? [];
    this.rowIds.set(applied.input, this.nextId);
    this.list({
      clientId,
      command: commandText(argv),
      reply: reply === undefined ? undefined : replyText(reply, protocol),
      failed: errorText(reply) !== undefined,
      db: before?.db ?? 0,
      keys: [...keysIn(argv).slice(0, SHOWN_WORDS), ...used],
    });
    if (used.length === 0) return;
    this.unplayed++;
    this.recordings.add({ ...applied, index: 0 });
  }

  addDelivery({ id: clientId, matched }: Watched, { reply, protocol, reason }: Delivery): void {
    if (!(this.filter === '' || (matched && reason === 'unblocked')) || !this.admits()) return;
    this.list({ clientId, reply: replyText(reply, protocol), failed: errorText(reply) !== undefined, db: 0, keys: [] });
  }

  takeRows(): Row[] {
    const now = performance.now();
    this.allowance = Math.min(BURST_ROWS, this.allowance + (now - this.refilledAt) * ROWS_PER_MS);
    this.refilledAt = now;
    if (this.overflowed) this.sampledAt.list = now;
    this.overflowed = false;
    return this.rows.splice(0);
  }

  /** The most telling command since the last, once that one has had its time. */
  takePlayable(): Playable | undefined {
    const now = performance.now();
    if (this.unplayed === 0 || now - this.playedAt < PLAY_EVERY_MS) return undefined;
    if (this.unplayed > 1) this.sampledAt.picture = now;
    this.unplayed = 0;
    this.playedAt = now;
    const best = this.recordings.takeBest()?.[1];
    return this.paused ? undefined : best;
  }

  private admits(): boolean {
    if (!this.paused && this.allowance >= 1) return this.allowance-- > 0;
    this.skipped++;
    this.overflowed ||= !this.paused;
    return false;
  }

  private list(row: Omit<Row, 'id' | 'filter' | 'skipped'>): void {
    this.rows.push({ ...row, id: this.nextId++, filter: this.filter, skipped: this.skipped });
    this.skipped = 0;
  }
}
