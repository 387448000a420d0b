import { asBytes } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';

/** Mostly within a few degrees of one another, and never twice the same, since Redis leaves the order of ties open. */
function degrees(usual: number, edge: number): (g: Generator) => string {
  return (g) => {
    const around = g.pick([usual, usual, usual, usual, g.between(-80, 80), edge - 2, 2 - edge]);
    return (around + g.between(-2_000_000, 2_000_000) / 1e6).toFixed(6);
  };
}

function length(g: Generator): string {
  return g.chance(0.1) ? g.word('double') : `${g.between(1, 999) * g.pick([0.1, 1, 1, 10, 1000])}`;
}

/** COUNT sorts only in part, and leaves open which of two members in one place comes first. */
function orderIsDefined(argv: readonly string[], engine: Engine): boolean {
  if (!argv.some((word) => /^count$/i.test(word))) return true;
  const key = argv[/^geosearchstore$/i.test(argv[0]) ? 2 : 1] ?? '';
  const rows = engine.inspect.rows(0, asBytes(key), 0, 10_000)?.rows ?? [];
  return new Set(rows.map(([, score]) => Math.trunc(Number(score?.head)))).size === rows.length;
}

const SEARCH: CommandTuning = { accept: orderIsDefined };

/** The last digit of about one stored distance in a thousand depends on the server's C library. */
const WITHOUT_STORED_DISTANCES: CommandTuning = {
  accept: (argv, engine) => !argv.some((word) => /^storedist$/i.test(word)) && orderIsDefined(argv, engine),
};

export const tuning: Tuning = {
  group: 'geo',
  keys: ['places', 'shops'],
  settings: { 'zset-max-listpack-entries': [0, 5] },
  words: { longitude: degrees(120, 180), latitude: degrees(30, 85.06), radius: length, width: length, height: length },
  commands: {
    geoadd: { weight: 8 },
    geosearch: { ...SEARCH, weight: 4 },
    georadius_ro: SEARCH,
    georadiusbymember_ro: SEARCH,
    geosearchstore: WITHOUT_STORED_DISTANCES,
    georadius: WITHOUT_STORED_DISTANCES,
    georadiusbymember: WITHOUT_STORED_DISTANCES,
  },
};
