import { Connection, ENDED, type Api } from './connection.ts';
import type { Opening, SessionEvent, StartFailure } from './events.ts';
import type { PackedStory } from './packed.ts';

interface Owner {
  /** The story as far as the page has heard it. */
  story(): PackedStory;
  receive(event: SessionEvent): void;
  /** The worker died by itself, and another is on its way. */
  crashed(): void;
  started(failure: StartFailure | undefined): void;
}

/** Keeps a worker running: one that dies or has to be stopped gives way to another that replays the story. */
export class Supervisor {
  private connection: Connection;
  private starting = true;
  private closed = false;

  constructor(
    opening: Opening,
    private readonly owner: Owner,
  ) {
    this.connection = this.launch(opening);
  }

  /** For work that changes state, which must not be tried again: undefined if the worker ended first. */
  async order<T>(work: (api: Api) => Promise<T>): Promise<T | undefined> {
    const answer = await this.connection.ask(work);
    return answer === ENDED ? undefined : answer;
  }

  /** A question that a restart interrupts is put to the new worker. After closing, there is never an answer. */
  async ask<T>(question: (api: Api) => Promise<T>): Promise<T> {
    let answer = await this.connection.ask(question);
    if (answer === ENDED && !this.closed) answer = await this.connection.ask(question);
    return answer === ENDED ? new Promise(() => {}) : answer;
  }

  /** Says whether it did: a worker that is still starting is left to finish. */
  restart(): boolean {
    if (this.starting || this.closed) return false;
    this.connection.end();
    this.connection = this.launch({ story: this.owner.story(), reports: false });
    return true;
  }

  close(): void {
    this.closed = true;
    this.connection.end();
  }

  private launch(opening: Opening): Connection {
    this.starting = true;
    const connection = new Connection(
      (event) => this.owner.receive(event),
      () => (this.restart() ? this.owner.crashed() : this.finishStart({ problem: 'engine', detail: 'it stopped' })),
    );
    void connection.ask((api) => api.start(opening)).then((failure) => failure === ENDED || this.finishStart(failure));
    return connection;
  }

  private finishStart(failure: StartFailure | undefined): void {
    this.starting = false;
    if (failure) this.close();
    this.owner.started(failure);
  }
}
