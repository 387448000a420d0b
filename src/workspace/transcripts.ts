import type { Recording } from '@keyscope/engine';
import type { ClientName } from '@keyscope/engine/history/input';
import type { Applied } from '../worker/events.ts';
import { lineText } from './lines.ts';
import type { CommandEntry, Entry, NoteEntry } from './state.ts';

/** A client's transcript forgets its oldest entries past this. */
const MAX_ENTRIES = 200_000;

function withoutFrames({ frames, ...summary }: Recording): CommandEntry['recording'] {
  return { ...summary, frameCount: frames.length };
}

interface Transcript {
  entries: Entry[];
  /** What the screen was last given, kept until it would differ. */
  shown?: readonly Entry[];
}

/** What each client has sent and received. */
export class Transcripts {
  private readonly byClient = new Map<ClientName, Transcript>();
  private nextId = 1;

  add({ index: step, input, outcome }: Applied): void {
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
        recording: outcome.recording && withoutFrames(outcome.recording),
        repeated: outcome.repeated,
        log: outcome.log,
      });
    }
    for (const { client, ...delivery } of outcome.deliveries) {
      this.append(client, { kind: 'delivery', id: this.nextId++, step, ...delivery });
    }
  }

  addNote(client: ClientName, step: number, note: NoteEntry['note']): void {
    this.append(client, { kind: 'note', id: this.nextId++, step, note });
  }

  clear(client: ClientName): void {
    this.byClient.delete(client);
  }

  of(client: ClientName): readonly Entry[] {
    const transcript = this.transcript(client);
    return (transcript.shown ??= transcript.entries.slice());
  }

  private transcript(client: ClientName): Transcript {
    if (!this.byClient.has(client)) this.byClient.set(client, { entries: [] });
    return this.byClient.get(client)!;
  }

  private append(client: ClientName, entry: Entry): void {
    const transcript = this.transcript(client);
    if (transcript.entries.push(entry) > MAX_ENTRIES) transcript.entries.splice(0, MAX_ENTRIES / 10);
    transcript.shown = undefined;
  }
}
