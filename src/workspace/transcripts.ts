import type { ClientName } from '@keyscope/engine/history/input';
import type { Report } from '../worker/events.ts';
import { lineText } from './lines.ts';
import type { Entry, NoteEntry } from './state.ts';

/** A client's transcript forgets its oldest entries past this. */
const MAX_ENTRIES = 200_000;

/** Hides all that came before it. */
interface Clearing {
  readonly kind: 'clear';
  readonly step: number;
}

interface Transcript {
  entries: (Entry | Clearing)[];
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
    if (input.kind === 'command') {
      this.append(input.client, {
        kind: 'command',
        id: this.nextId++,
        step,
        text: lineText(input),
        argv: outcome.argv ?? [],
        reply: outcome.reply,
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

  addNote(client: ClientName, note: NoteEntry['note']): void {
    // It takes its place among the entries that are not undone.
    const transcript = this.transcript(client);
    const place = transcript.entries.findLastIndex(({ step }) => step < this.position) + 1;
    transcript.entries.splice(place, 0, { kind: 'note', id: this.nextId++, step: this.position - 1, note });
    transcript.shown = undefined;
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
      transcript.entries = transcript.entries.filter(({ step }) => step < this.position);
    }
  }

  of(client: ClientName): readonly Entry[] {
    const transcript = this.transcript(client);
    if (transcript.shown) return transcript.shown;
    const { entries } = transcript;
    const last = entries.findLastIndex(({ step }) => step < this.position);
    const cleared = entries.findLastIndex(({ kind }, index) => kind === 'clear' && index <= last);
    return (transcript.shown = entries.slice(cleared + 1, last + 1) as Entry[]);
  }

  private transcript(client: ClientName): Transcript {
    if (!this.byClient.has(client)) this.byClient.set(client, { entries: [] });
    return this.byClient.get(client)!;
  }

  private append(client: ClientName, entry: Entry | Clearing): void {
    const transcript = this.transcript(client);
    if (transcript.entries.push(entry) > MAX_ENTRIES) transcript.entries.splice(0, MAX_ENTRIES / 10);
    transcript.shown = undefined;
  }
}
