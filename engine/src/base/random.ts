/** A seeded generator (a Weyl sequence through a 32-bit mixer) whose whole state is one number. */
export class Random {
  constructor(public state: number) {}

  /** 32 random bits, unsigned. */
  bits(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return mix32(this.state) >>> 0;
  }

  /** In [0, 1). */
  fraction(): number {
    return this.bits() / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

/** Spreads every input bit over all output bits. */
export function mix32(input: number): number {
  let x = Math.imul(input ^ (input >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}
