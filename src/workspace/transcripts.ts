import { isOutside, type ClientName } from '@keyscope/engine/history/input';
import { replyWeight } from '@keyscope/engine/protocol/reply-weight';
import { SCROLLBACK, type Report } from '../worker/events.ts';
import { lineText } from './lines.ts';
import type { Entry, NoteEntry } from './state.ts';

/** A client's transcript also forgets its oldest entries when it holds about this many bytes. */
const MAX_WEIGHT = 200_000_000;
/** How full it is left by that. */
const LEFT = 0.9;

function weightOf(entry: Entry | Clearing): number {
  // A command is held as text and as words.
  return ('text' in entry ? 2 * entry.text.length : 0) + ('reply' in entry ? replyWeight(entry.reply) : 0);
}

/** Hides all that came before it. */
interface Clearing {
  readonly kind: 'clear';
  readonly step: number;
}

interface Transcript {
  entries: (Entry | Clearing)[];
  weight: number;
  /** What the screen was last given, kept until it would differ. */
  shown?: readonly Entry[];
}

/** What each client has sent and received. */
export class Transcripts {
  private readonly byClient = new Map<ClientName, Transcript>();
  private nextId = 1;
  private position = 0;

  add({ index: step, input, outcome }: Report): void {
    if (input.kind === 'clear' || input.kind === 'disconnect') this.append(input.client, { kind: 'clear', step });
    if (input.kind === 'command' && !isOutside(input.client)) {
      this.append(input.client, {
        kind: 'command',
        id: this.nextId++,
        step,
        text: lineText(input),
        argv: outcome.argv ?? [],
        reply: outcome.reply,
        omitted: outcome.omitted,
        protocol: outcome.protocol ?? 2,
        before: outcome.before!,
        recording: outcome.recording,
        repeated: outcome.repeated,
        log: outcome.log,
      });
    }
    for (const { client, ...delivery } of outcome.deliveries) {
      this.append(client, { kind: 'delivery', id: this.nextId++, step, ...delivery });
    }
  }

  /** They take their place among the entries that are not undone. */
  addNotes(client: ClientName, notes: readonly NoteEntry['note'][]): void {
    const transcript = this.transcript(client);
    const undone = transcript.entries.splice(this.countDone(transcript));
    for (const note of notes) this.append(client, { kind: 'note', id: this.nextId++, step: this.position - 1, note });
    transcript.entries = transcript.entries.concat(undone);
  }

  /** Hides the entries of inputs from this place in the journal on. */
  moveTo(position: number): void {
    for (const transcript of this.byClient.values()) {
      const lastStep = transcript.entries.at(-1)?.step ?? -1;
      if (position !== this.position && lastStep >= Math.min(position, this.position)) transcript.shown = undefined;
    }
    this.position = position;
  }

  /** Forgets what is undone, once it can no longer be redone. */
  dropUndone(): void {
    for (const transcript of this.byClient.values()) {
      const undone = transcript.entries.splice(this.countDone(transcript));
      for (const entry of undone) transcript.weight -= weightOf(entry);
    }
  }

  /** The journal has been emptied: what is here stays, and can be neither undone nor replayed. */
  forgetSteps(): void {
    for (const transcript of this.byClient.values()) {
      transcript.entries = transcript.entries.map((entry) => (entry.step < 0 ? entry : { ...entry, step: -1 }));
      transcript.shown = undefined;
    }
  }

  of(client: ClientName): readonly Entry[] {
    const transcript = this.transcript(client);
    if (transcript.shown) return transcript.shown;
    const { entries } = transcript;
    const done = this.countDone(transcript);
    const cleared = entries.findLastIndex(({ kind }, index) => kind === 'clear' && index < done);
    return (transcript.shown = entries.slice(cleared + 1, done) as Entry[]);
  }

  private countDone({ entries }: Transcript): number {
    return entries.findLastIndex(({ step }) => step < this.position) + 1;
  }

  private transcript(client: ClientName): Transcript {
    if (!this.byClient.has(client)) this.byClient.set(client, { entries: [], weight: 0 });
    return this.byClient.get(client)!;
  }

  private append(client: ClientName, entry: Entry | Clearing): void {
    if (isOutside(client)) return;
    const transcript = this.transcript(client);
    const { entries } = transcript;
    entries.push(entry);
    transcript.weight += weightOf(entry);
    if (transcript.weight > MAX_WEIGHT || entries.length > SCROLLBACK) {
      let dropped = 0;
      const isFull = (): boolean =>
        transcript.weight > MAX_WEIGHT * LEFT || entries.length - dropped > SCROLLBACK * LEFT;
      while (isFull() && dropped < entries.length - 1) transcript.weight -= weightOf(entries[dropped++]);
      entries.splice(0, dropped);
    }
    transcript.shown = undefined;
  }
}
