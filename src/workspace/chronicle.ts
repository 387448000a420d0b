import type { Opened, Replayed, Update } from '../worker/events.ts';
import type { PackedOrigin, PackedStory } from '../worker/packed.ts';
import { Journal } from './journal.ts';
import { Transcripts } from './transcripts.ts';

/** All that the page has heard of a workspace's past. It outlives any one worker. */
export class Chronicle {
  readonly journal = new Journal();
  origin: PackedOrigin;
  transcripts = new Transcripts();

  constructor(
    { origin, journal, position }: PackedStory,
    /** Commands from before the origin, as text. */
    public earlier: readonly string[],
  ) {
    this.origin = origin;
    this.journal.reset(journal);
    this.journal.position = position;
  }

  story(): PackedStory {
    return { origin: this.origin, journal: this.journal.covering().journal, position: this.journal.position };
  }

  hear(event: Update | Replayed | Opened): void {
    if (event.event === 'update') this.update(event);
    else if (event.event === 'opened') this.opened(event);
    else {
      if (event.afresh) this.transcripts = new Transcripts();
      for (const report of event.reports) this.transcripts.add(report);
    }
  }

  private opened({ steps, shortened }: Opened): void {
    this.journal.steps = steps;
    if (!shortened) return;
    this.origin = shortened.story.origin;
    this.earlier = this.earlier.concat(shortened.earlier);
    this.journal.reset(shortened.story.journal, steps);
  }

  private update({ reports, status, forgotten }: Update): void {
    const { journal, transcripts } = this;
    if (reports.length > 0 && journal.position < journal.length) transcripts.dropUndone();
    if (forgotten) {
      this.origin = forgotten.origin ?? this.origin;
      journal.reset();
      transcripts.forgetSteps();
    }
    for (const report of reports) {
      if (report.index >= 0) journal.put(report.index, report.input, report.whole);
      transcripts.add(report);
    }
    journal.position = status.position;
    transcripts.moveTo(status.position);
  }
}
