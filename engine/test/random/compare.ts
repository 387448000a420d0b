import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import { specFor } from '../../src/specs/index.ts';
import type { Value } from '../../src/types/value.ts';
import type { Reference } from '../support/reference.ts';
import { show, toWires, type Wire } from '../support/wire.ts';
import type { CommandTuning, Tuning } from './tuning.ts';

export type Argv = readonly string[];

export interface Difference {
  /** How many of the sequence's commands had run. */
  readonly after: number;
  readonly argv: Argv;
  readonly redis: string;
  readonly engine: string;
}

interface Check {
  readonly after: number;
  readonly argv: Argv;
  readonly ours: Wire;
  readonly agree: (theirs: Wire) => boolean;
}

const LARGEST_DATASET = 1 << 20;
const SHORTEST_SAFE_TTL_MS = 600_000;
/** With fewer, one tall tower on either side can outweigh the tolerance. */
const FEWEST_TOWERS = 8;
const PLAYGROUND_LIMIT = /playground|Keyscope/;
/** Encodings whose DUMP and MEMORY USAGE are the same on every real server. A set's order may come from a table. */
const REPEATABLE = /^(string .*|list .*|hash listpack|set intset|zset .*|array .*)$/;

const EXACT_MEMORY = /^(listpack|listpackex|intset|int|embstr)$/;
/** A command for each type that looks members up in its dict. */
const LOOK_UP: Partial<Record<string, string>> = { hash: 'HMGET', set: 'SMISMEMBER', zset: 'ZMSCORE' };

function hasDict({ encoding }: Value): boolean {
  return encoding === 'hashtable' || encoding === 'skiplist';
}

function near(ours: Wire, theirs: Wire, slack: (value: number) => number): boolean {
  if (ours.type === ':' && theirs.type === ':' && +ours.text! >= 0 && +theirs.text! >= 0) {
    return (
      ours.text === theirs.text ||
      (slack(+theirs.text!) > 0 && Math.abs(+ours.text! - +theirs.text!) <= slack(+theirs.text!))
    );
  }
  const { items } = theirs;
  if (!ours.items || !items) return show(ours) === show(theirs);
  return (
    ours.type === theirs.type &&
    ours.items.length === items.length &&
    ours.items.every((item, i) => near(item, items[i], slack))
  );
}

/** Runs a sequence on a new engine, noting what Redis should say to each command and to the probes between them. */
class Rehearsal {
  readonly checks: Check[] = [];
  private readonly engine = new Engine();
  private readonly id = this.engine.connect();
  private after = 0;

  constructor(private readonly tunings: readonly Tuning[]) {}

  /** Gives how many commands were compared. */
  run(sequence: readonly Argv[]): number {
    let compared = 0;
    for (const argv of sequence) {
      this.after++;
      const spec = specFor(argv)!;
      const tuning = this.tunings.map(({ commands }) => commands?.[spec.name]).find(Boolean) ?? {};
      if (tuning.accept?.(argv, this.engine) === false) continue;
      const start = this.checks.length;
      const ours = this.command(argv, tuning, spec.flags.includes('blocking'));
      const { datasetBytes, expiry } = this.engine.server;
      // What the playground refuses, or finds huge, is not worth asking of the real server.
      if (datasetBytes > LARGEST_DATASET || PLAYGROUND_LIMIT.test(show(ours))) this.checks.length = start;
      else compared++;
      // From here on the outcome would depend on whose clock ran faster.
      if (datasetBytes > LARGEST_DATASET || expiry.nextDue < this.engine.now + SHORTEST_SAFE_TTL_MS) return compared;
      if (ours.text?.startsWith('engine threw')) return compared;
      if (!spec.flags.includes('write')) continue;
      for (const { index } of spec.findKeys(argv.map(asBytes)).slice(0, 3))
        this.ask(['OBJECT', 'ENCODING', argv[index]]);
      if (this.after % 8 === 0) this.probe();
    }
    this.probe();
    this.weighDicts();
    return compared;
  }

  private command(argv: Argv, { loosen, slack = 0 }: CommandTuning, blocking: boolean): Wire {
    // Inside a transaction a blocking command answers at once.
    if (blocking) {
      this.ask(['MULTI']);
      this.ask(argv);
    }
    const ours = this.execute(blocking ? ['EXEC'] : argv);
    const loosener = loosen?.(argv, this.engine);
    const comparable = (wire: Wire): Wire => {
      const own = blocking ? (wire.items?.[0] ?? wire) : wire;
      return loosener && own.type !== '-' ? loosener(own) : own;
    };
    const agree = (theirs: Wire): boolean => near(comparable(ours), comparable(theirs), () => slack);
    this.checks.push({ after: this.after, argv: blocking ? ['EXEC'] : argv, ours, agree });
    return ours;
  }

  private probe(): void {
    this.engine.server.parking.sweep();
    this.ask(['DEBUG', 'DIGEST']);
    this.engine.client(this.id).db.keys.forEach(({ key, value }) => {
      if (REPEATABLE.test(`${value.type} ${value.encoding}`)) this.ask(['DUMP', key]);
      if (hasDict(value) || value.type === 'vectorset') return;
      this.ask(['MEMORY', 'USAGE', key, 'SAMPLES', '0'], EXACT_MEMORY.test(value.encoding) ? 0 : 0.05);
    });
  }

  /** How far a rehash has got depends on the hash function, so lookups finish it first. */
  private weighDicts(): void {
    for (const { key, value } of this.engine.client(this.id).db.keys.nodes()) {
      if (!hasDict(value) || (value.type === 'zset' && value.length < FEWEST_TOWERS)) continue;
      this.ask([LOOK_UP[value.type]!, key, ...Array<string>(2 * value.length + 64).fill('absent')]);
      this.ask(['MEMORY', 'USAGE', key, 'SAMPLES', '0'], 0.15);
    }
  }

  private ask(argv: Argv, tolerance = 0): void {
    const ours = this.execute(argv);
    this.checks.push({
      after: this.after,
      argv,
      ours,
      agree: (theirs) => near(ours, theirs, (value) => value * tolerance),
    });
  }

  private execute(argv: Argv): Wire {
    try {
      const reply = this.engine.execute(this.id, argv.map(asBytes));
      return toWires(reply === undefined ? 'blocked' : reply, this.engine.client(this.id).protocol)[0];
    } catch (error) {
      return { type: '-', text: `engine threw ${(error as Error).stack?.split('\n', 3).join(' ')}` };
    }
  }
}

/** Runs a sequence on both, from a clean state, and gives the first difference. */
export async function compare(
  sequence: readonly Argv[],
  tunings: readonly Tuning[],
  reference: Reference,
): Promise<{ compared: number; difference?: Difference }> {
  const rehearsal = new Rehearsal(tunings);
  const compared = rehearsal.run(sequence);
  await reference.reset();
  for (const { argv } of rehearsal.checks) await reference.send('1', argv);
  for (const { after, argv, ours, agree } of rehearsal.checks) {
    const theirs = await reference.receive('1');
    if (!theirs || !agree(theirs))
      return { compared, difference: { after, argv, redis: theirs ? show(theirs) : '(no reply)', engine: show(ours) } };
  }
  return { compared };
}
