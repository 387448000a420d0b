import { upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { POLICIES } from '../../specs/stream/shared.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import type { ReferencePolicy } from '../../types/stream/stream.ts';

/** A cursor for the stream commands whose options are read after the key, or mixed with other checks. */
export class Words {
  constructor(
    private readonly argv: readonly Bytes[],
    public at: number,
  ) {}

  get left(): number {
    return this.argv.length - this.at;
  }

  peek(): Bytes {
    return this.argv[this.at];
  }

  next(): Bytes {
    return this.argv[this.at++];
  }

  rest(): Bytes[] {
    return this.argv.slice(this.at);
  }

  /** Passes the next word if it is this token and has its arguments after it. */
  take(token: string, argumentCount = 0): boolean {
    if (this.left <= argumentCount) return false;
    const word = this.peek();
    const found = word.length === token.length && upper(word) === token;
    if (found) this.at++;
    return found;
  }

  takePolicy(): ReferencePolicy | undefined {
    return POLICIES.find((policy) => this.take(policy));
  }

  /** A count and then that many words. */
  counted(badCount: string, tooFew: string, max?: number): Bytes[] {
    const count = readInteger(this.next(), { min: 1, max, error: badCount });
    if (count > this.left) fail(tooFew);
    return this.argv.slice(this.at, (this.at += count));
  }
}
