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

/** The last digit of about one stored distance in a thousand depends on the server's C library. */
const WITHOUT_STORED_DISTANCES: CommandTuning = { accept: (argv) => !argv.some((word) => /^storedist$/i.test(word)) };

export const tuning: Tuning = {
  group: 'geo',
  keys: ['places', 'shops'],
  settings: { 'zset-max-listpack-entries': [0, 5] },
  words: { longitude: degrees(120, 180), latitude: degrees(30, 85.06), radius: length, width: length, height: length },
  commands: {
    geoadd: { weight: 8 },
    geosearch: { weight: 4 },
    geosearchstore: WITHOUT_STORED_DISTANCES,
    georadius: WITHOUT_STORED_DISTANCES,
    georadiusbymember: WITHOUT_STORED_DISTANCES,
  },
};
