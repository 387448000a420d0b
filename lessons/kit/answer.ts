import { toText, type Reply } from '@keyscope/engine';
import { formatReply } from '@keyscope/engine/protocol/cli-format';
import { onTheWire } from '@keyscope/engine/protocol/downgrade';
import { errorText, inPairs, isTagged } from '@keyscope/engine/protocol/reply';

type Plain = string | null | Plain[];

function plain(reply: Reply): Plain {
  if (Array.isArray(reply)) return reply.map(plain);
  if (!isTagged(reply)) return reply === null ? null : toText(`${reply}`);
  const sent = onTheWire(reply, 2);
  if (sent !== reply) return plain(sent);
  return 'items' in reply ? reply.items.map(plain) : 'text' in reply ? toText(reply.text ?? '') : null;
}

function leaves(value: Plain): (string | null)[] {
  return Array.isArray(value) ? value.flatMap(leaves) : [value];
}

/** A blocked command's answer, in brief. */
export const NO_REPLY_YET = '…';

/** A reply, read as text whatever its protocol. Asking for the wrong shape gives an empty result, never a throw. */
export class Answer {
  private readonly value: Plain;

  /** Undefined while the client is blocked. */
  constructor(readonly reply: Reply | undefined) {
    this.value = reply === undefined || this.error !== undefined ? null : plain(reply);
  }

  get blocked(): boolean {
    return this.reply === undefined;
  }

  get error(): string | undefined {
    return errorText(this.reply);
  }

  get isNil(): boolean {
    return this.value === null && !this.blocked && this.error === undefined;
  }

  /** A single value; empty for nil, an error or an array. */
  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  /** NaN unless it is a single number. */
  get number(): number {
    return this.text === '' ? NaN : Number(this.text);
  }

  /** Every value at any depth, in order, with nil as an empty string. */
  get list(): string[] {
    return this.value === null ? [] : leaves(this.value).map((leaf) => leaf ?? '');
  }

  /** Names and values in turn, as HGETALL and WITHSCORES give them. */
  get pairs(): [string, string][] {
    return inPairs(this.list);
  }

  get items(): Answer[] {
    const sent = isTagged(this.reply) ? onTheWire(this.reply, 2) : this.reply;
    return Array.isArray(sent) ? sent.map((item) => new Answer(item)) : [];
  }

  /** The value after `name` in a reply of names and values, as XINFO gives. */
  field(name: string): Answer {
    return inPairs(this.items).find(([key]) => key.text === name)?.[1] ?? new Answer(null);
  }

  /** One short line, for a message. */
  get brief(): string {
    if (this.reply === undefined) return NO_REPLY_YET;
    const items = Array.isArray(this.value) && leaves(this.value).map((leaf) => leaf ?? '(nil)');
    const line = items ? `[${items.join(', ')}]` : formatReply(this.reply, { readable: true });
    const [first] = line.split(/\\r\\n/);
    return first.length > 90 || first !== line ? `${first.slice(0, 88)}…` : line;
  }
}
