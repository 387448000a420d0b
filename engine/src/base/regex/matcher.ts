import type { SearchBudget } from '../search-budget.ts';
import { parsePattern, type Anchor, type Pattern } from './syntax.ts';

/** A state with neither `accepts` nor `anchor` only forks. */
interface State {
  readonly accepts?: Uint8Array;
  readonly anchor?: Anchor;
  readonly next: State[];
  /** The last step at which it was reached. */
  seen: number;
}

const WORD_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

function isWord(text: string, at: number): boolean {
  return at >= 0 && at < text.length && WORD_BYTES[text.charCodeAt(at)] === 1;
}

function anchorHolds(anchor: Anchor, text: string, at: number): boolean {
  if (anchor === '^') return at === 0;
  if (anchor === 'end') return at === text.length;
  // To Redis's matcher a NUL byte looks like the end.
  const atEnd = !text.charCodeAt(at);
  if (anchor === '$') return atEnd;
  const [left, right] = [isWord(text, at - 1), isWord(text, at)];
  if (anchor === '<') return !left && right;
  if (anchor === '>') return left && !right;
  return (at === 0 || atEnd || left !== right) === (anchor === 'b');
}

function state(next: State[], accepts?: Uint8Array, anchor?: Anchor): State {
  return { accepts, anchor, next, seen: 0 };
}

/** Thompson's method: every possible state advances together, so no byte is read twice and nothing backtracks. */
export class Regex {
  private readonly matched = state([]);
  private readonly start: State;
  private readonly openers: Uint8Array;
  private step = 0;

  constructor(
    source: string,
    ignoreCase: boolean,
    private readonly budget: SearchBudget,
  ) {
    this.start = this.compile(parsePattern(source, ignoreCase), this.matched);
    this.openers = this.bytesThatOpen();
  }

  /** Whether it matches anywhere in `text`. */
  test(text: string): boolean {
    const { budget, openers } = this;
    let pending: State[] = [];
    let advanced: State[] = [];
    for (let at = 0; at <= text.length; at++) {
      if (pending.length === 0) {
        const from = at;
        while (at < text.length && !openers[text.charCodeAt(at)]) at++;
        budget.pass(at - from);
      }
      let visited = 0;
      const step = ++this.step;
      for (let current: State | undefined = this.start; current; current = pending.pop()) {
        if (current === this.matched) {
          budget.visit(visited);
          return true;
        }
        if (current.seen === step) continue;
        current.seen = step;
        visited++;
        if (current.accepts) {
          if (at < text.length && current.accepts[text.charCodeAt(at)]) advanced.push(current.next[0]);
        } else if (!current.anchor || anchorHolds(current.anchor, text, at)) {
          for (const next of current.next) pending.push(next);
        }
      }
      budget.visit(visited);
      [pending, advanced] = [advanced, pending];
    }
    return false;
  }

  /** Those that a match may begin at, whatever the anchors say: all of them, if it may be empty. */
  private bytesThatOpen(): Uint8Array {
    const openers = new Uint8Array(256);
    const reached = new Set([this.start]);
    const classes = new Set<Uint8Array>();
    for (const { accepts, next } of reached) {
      if (accepts) classes.add(accepts);
      else for (const other of next) reached.add(other);
    }
    for (const accepts of classes) accepts.forEach((bit, byte) => (openers[byte] |= bit));
    return reached.has(this.matched) ? openers.fill(1) : openers;
  }

  /** Builds back to front: gives the state that matches `pattern` and goes on to `then`. */
  private compile(pattern: Pattern, then: State): State {
    this.budget.addPart();
    switch (pattern.kind) {
      case 'byte':
        return state([then], pattern.accepts);
      case 'anchor':
        return state([then], undefined, pattern.anchor);
      case 'sequence':
        return pattern.parts.reduceRight((next, part) => this.compile(part, next), then);
      case 'choice':
        return state(pattern.parts.map((part) => this.compile(part, then)));
      case 'repeat': {
        const { part, min, max } = pattern;
        let first = state([then]);
        if (max === Infinity) first.next.push(this.compile(part, first));
        else for (let i = min; i < max; i++) first = state([then, this.compile(part, first)]);
        for (let i = 0; i < min; i++) first = this.compile(part, first);
        return first;
      }
    }
  }
}
