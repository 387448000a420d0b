import { Engine, type Bytes, type Reply } from '@keyscope/engine';
import { errorText } from '@keyscope/engine/protocol/reply';
import { commandsIn } from '@keyscope/engine/script-text/expand';

const START = Date.UTC(2027, 0, 1);
/** Long enough for the background timer to finish resizing the keyspace. */
const SETTLE_MS = 30_000;

/** A fresh server under experiment, with one connection. Words are byte strings. */
export class Subject {
  readonly engine = new Engine({ now: START });
  private readonly client = this.engine.connect();

  constructor(config: Readonly<Record<string, string | number>> = {}) {
    for (const [name, value] of Object.entries(config)) this.must(['CONFIG', 'SET', name, `${value}`]);
  }

  /** Undefined if the command blocks. */
  send(argv: readonly string[]): Reply | undefined {
    return this.engine.execute(this.client, argv as readonly Bytes[]);
  }

  /** For a command whose failure would spoil the measurement. */
  must(argv: readonly string[]): Reply | undefined {
    const reply = this.send(argv);
    const error = errorText(reply);
    if (error !== undefined) throw new Error(error);
    return reply;
  }

  /** Runs lines as the console reads them, REPEAT included. */
  load(lines: readonly string[]): void {
    for (const argv of commandsIn(lines.join('\n'), this.engine.server.env.random.data)) this.must(argv);
  }

  settle(): void {
    this.engine.advance(SETTLE_MS);
  }

  get usedMemory(): number {
    return this.engine.server.usedMemory();
  }

  /** The modelled time of the latest command. */
  get micros(): number {
    return this.engine.server.meter.latest;
  }

  /** Without touching the key. */
  encoding(key: string): string | undefined {
    return this.engine.server.databases[0].keys.peek(key as Bytes)?.value.encoding;
  }
}
