import { Random } from '../../src/base/random.ts';
import type { Grammar } from '../../src/specs/grammar/args.ts';
import type { Spec } from '../../src/specs/grammar/spec.ts';
import type { Tuning } from './tuning.ts';
import { EDGE_INTEGERS, JUNK, lifetime, WORDS } from './words.ts';

const WRONG_SHARE = 0.12;
const LIFETIME_NAMES = /^(seconds|milliseconds)$/;

function tokensIn(grammar: Grammar | null): string[] {
  if (grammar?.kind === 'token')
    return Object.entries(grammar.choices).flatMap(([token, next]) => [token, ...tokensIn(next)]);
  if (grammar?.kind === 'block') return Object.values(grammar.parts).flatMap(tokensIn);
  return grammar?.kind === 'list' ? tokensIn(grammar.item) : [];
}

/** Builds commands from their specs: mostly valid, sometimes slightly wrong. */
export class Generator extends Random {
  private tuning: Tuning;
  private spec!: Spec;

  constructor(
    seed: number,
    private readonly tunings: readonly Tuning[],
  ) {
    super(seed);
    this.tuning = tunings[0];
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** Usually one of the group's own, so that commands meet data; sometimes any, so that they meet other types. */
  key(): string {
    const own = this.tuning.keys.length > 0 && this.chance(0.93);
    return this.pick(own ? this.tuning.keys : this.tunings.flatMap(({ keys }) => keys));
  }

  word(role: keyof typeof WORDS): string {
    return WORDS[role](this);
  }

  command(spec: Spec, tuning: Tuning): string[] {
    this.spec = spec;
    this.tuning = tuning;
    const argv = tuning.commands?.[spec.name]?.build?.(this) ?? this.fromSpec();
    return this.chance(WRONG_SHARE) ? this.spoiled(argv) : argv;
  }

  /** The command being built, as its spec alone gives it: a start for a tuning's `build`. */
  fromSpec(): string[] {
    return [...this.spec.name.toUpperCase().split('|'), ...this.words('', { kind: 'block', parts: this.spec.args })];
  }

  private words(name: string, grammar: Grammar | null): string[] {
    if (grammar === null || (grammar.optional && grammar.kind !== 'block' && this.chance(0.62))) return [];
    switch (grammar.kind) {
      case 'value': {
        const label = grammar.label ?? name;
        const { words, commands } = this.tuning;
        const tuned = [commands?.[this.spec.name]?.words, words].flatMap(
          (table) => table?.[label] ?? table?.[name] ?? [],
        )[0];
        if (tuned) return [tuned(this)];
        if (grammar.role === 'key') return [this.key()];
        return [grammar.role === 'integer' && LIFETIME_NAMES.test(label) ? lifetime(this) : this.word(grammar.role)];
      }
      case 'token': {
        const [token, next] = this.pick(Object.entries(grammar.choices));
        const again = grammar.yields === 'values' ? this.words(name, grammar) : [];
        return [this.chance(0.1) ? token.toLowerCase() : token, ...this.words(name, next), ...again];
      }
      case 'block':
        if (grammar.optional && this.chance(0.5)) return [];
        return Object.entries(grammar.parts).flatMap(([part, inner]) => this.words(part, inner));
      case 'list': {
        const count = this.chance(0.06) ? this.between(5, 14) : this.between(1, 3);
        const items = Array.from({ length: count }, () => this.words(name, grammar.item)).flat();
        return grammar.count ? [`${count}`, ...items] : items;
      }
    }
  }

  private spoiled(argv: string[]): string[] {
    const first = this.spec.nameWords;
    const at = this.between(first, Math.max(first, argv.length - 1));
    const tokens = Object.values(this.spec.args).flatMap(tokensIn);
    const stray = this.pick(this.pick([JUNK, JUNK, EDGE_INTEGERS, tokens.length > 0 ? tokens : JUNK]));
    const wrong = this.pick([
      argv.toSpliced(at, 1),
      argv.toSpliced(at, 0, stray),
      argv.toSpliced(at, 1, stray),
      argv.toSpliced(at, 1, stray),
      [...argv, stray],
      [...argv, ...argv.slice(at, at + 2)],
      [...argv.toSpliced(at, 2), ...argv.slice(at, at + 2)],
    ]);
    return this.chance(0.2) ? this.spoiled(wrong) : wrong;
  }
}
