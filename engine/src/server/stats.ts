/** Redis stops adding error codes here, since a script can make up any number of them. */
const MOST_ERROR_CODES = 128;

/** The first place of a command's histogram. */
export const QUICK_NANOS = 1024;

export class CommandStats {
  calls = 0;
  nanos = 0;
  /** Turned away before running, and ended in an error. */
  rejected = 0;
  failed = 0;
  /** The histogram less its first place, which most calls fall in. */
  private readonly slower: number[] = new Array<number>(32).fill(0);

  constructor(readonly name: string) {}

  count(nanos: number): void {
    this.calls++;
    this.nanos += nanos;
    if (nanos >= QUICK_NANOS) this.slower[31 - Math.clz32(Math.min(nanos / QUICK_NANOS, 2 ** 31))]++;
  }

  /** Calls by cost: place n counts those under 2^n units of 1024 ns, which stand for microseconds. */
  histogram(): number[] {
    return [this.slower.reduce((rest, count) => rest - count, this.calls), ...this.slower];
  }
}

/** Counters behind INFO. */
export class Stats {
  keyspaceHits = 0;
  keyspaceMisses = 0;
  expiredKeys = 0;
  expiredElements = 0;
  evictedKeys = 0;
  connections = 0;
  errorReplies = 0;
  /** The latest error since a script last began. */
  errorInScript: string | undefined = undefined;
  readonly errors = new Map<string, number>();
  readonly denials = { auth: 0, command: 0, key: 0, channel: 0 };
  /** By each command's place in the table. */
  readonly commands: (CommandStats | undefined)[] = [];
  peakMemory = 0;
  /** The size of the dataset at which the peak is next worth measuring. */
  peakCheckAt = 0;

  // The rest outlive CONFIG RESETSTAT.
  /** Writes since the last save. */
  changes = 0;
  /** Unix seconds. */
  lastSave = 0;
  saves = 0;

  afterReset(): Stats {
    const { changes, lastSave, saves } = this;
    return Object.assign(new Stats(), { changes, lastSave, saves });
  }

  of(command: { readonly index: number; readonly name: string }): CommandStats {
    return (this.commands[command.index] ??= new CommandStats(command.name));
  }

  /** The commands that have been called or refused. */
  used(): CommandStats[] {
    return this.commands.filter((command) => command !== undefined);
  }

  /** A script may only be passing on the error of one of its commands, which has been counted. */
  countFailure(command: CommandStats, message: string, isScript = false): void {
    command.failed++;
    const passedOn = isScript && this.errorInScript !== undefined && message.startsWith(this.errorInScript);
    if (!passedOn) this.countError(message);
  }

  countError(message: string): void {
    this.errorReplies++;
    this.errorInScript = message;
    const code = /^\S{1,31}(?= )/.exec(message)?.[0] ?? 'ERR';
    const count = this.errors.get(code) ?? 0;
    if (count > 0 || this.errors.size < MOST_ERROR_CODES) this.errors.set(code, count + 1);
  }
}
