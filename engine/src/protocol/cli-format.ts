import { lower, toText } from '../base/bytes.ts';
import { formatDouble } from '../base/double.ts';
import { onTheWire } from './downgrade.ts';
import { isTagged, type Protocol, type Reply } from './reply.ts';
import { escapeBytes } from './split-arguments.ts';

export interface FormatOptions {
  readonly protocol?: Protocol;
  /** Show valid UTF-8 as text, where redis-cli shows `\xe5` escapes. */
  readonly readable?: boolean;
  /** The command that was answered: redis-cli prints a few reports, such as INFO's, without quotes. */
  readonly argv?: readonly string[];
  /** Stop after this many lines. */
  readonly maxLines?: number;
  /** Cut each string after this many bytes, and mark the cut with `…`. */
  readonly maxBytes?: number;
}

const REPORTS =
  /^(info|lolwut|debug (htstats|htstats-key|client-eviction)|memory (malloc-stats|doctor)|cluster (nodes|info)|client (list|info)|latency (graph|doctor))( |$)/;

/** One well-formed character of two bytes or more. */
const MULTIBYTE =
  /([\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2})/;
const INVISIBLE = /(?!\u200d)[\p{C}\p{Zl}\p{Zp}]/u;

/** Escapes as redis-cli does, but leaves text readable. Binary data is escaped whole, as are unseen characters. */
export function escapeReadably(bytes: string): string {
  const pieces = bytes.split(MULTIBYTE);
  if (pieces.some((piece, i) => i % 2 === 0 && /[\x80-\xff]/.test(piece))) return escapeBytes(bytes);
  return pieces
    .map((piece, i) => (i % 2 && !INVISIBLE.test(toText(piece)) ? toText(piece) : escapeBytes(piece)))
    .join('');
}

/** The first bytes of a string, without splitting a UTF-8 character. */
export function headOf(bytes: string, length: number): string {
  let end = length;
  while (end > length - 3 && (bytes.charCodeAt(end) & 0xc0) === 0x80) end--;
  return bytes.slice(0, end);
}

const AGGREGATES = {
  array: { mark: ')', empty: '(empty array)' },
  push: { mark: ')', empty: '(empty push)' },
  set: { mark: '~', empty: '(empty set)' },
  map: { mark: '#', empty: '(empty hash)' },
};

interface Aggregate {
  readonly kind: keyof typeof AGGREGATES;
  readonly items: readonly Reply[];
}

function received(value: Reply, protocol: Protocol): Reply {
  if (!isTagged(value)) return value;
  const sent = value.kind === 'attributed' ? value.reply : onTheWire(value, protocol);
  return sent === value ? value : received(sent, protocol);
}

function aggregateOf(value: Reply): Aggregate | undefined {
  if (Array.isArray(value)) return { kind: 'array', items: value };
  return isTagged(value) && value.kind in AGGREGATES ? (value as Aggregate) : undefined;
}

class Printer {
  readonly lines: string[] = [];
  private readonly protocol: Protocol;
  private readonly maxLines: number;

  constructor(private readonly options: FormatOptions) {
    this.protocol = options.protocol ?? 2;
    this.maxLines = options.maxLines ?? Infinity;
  }

  /** `lead` starts the value's first line, and `indent` each later one. */
  print(sent: Reply, lead: string, indent: string): void {
    const value = received(sent, this.protocol);
    const aggregate = aggregateOf(value);
    if (aggregate) this.printAggregate(aggregate, lead, indent);
    else if (isTagged(value) && value.kind === 'several')
      for (const item of value.items) this.print(item, lead, indent);
    else if (isTagged(value) && value.kind === 'verbatim') this.printText(value.text, lead);
    else this.lines.push(lead + this.scalar(value));
  }

  printText(bytes: string, lead: string): void {
    for (const line of (lead + toText(bytes)).replace(/\r?\n$/, '').split(/\r?\n/)) this.lines.push(line);
  }

  private printAggregate({ kind, items }: Aggregate, lead: string, indent: string): void {
    const { mark, empty } = AGGREGATES[kind];
    if (items.length === 0) this.lines.push(lead + empty);
    const stride = kind === 'map' ? 2 : 1;
    const width = `${items.length / stride}`.length;
    const inner = indent + ' '.repeat(width + 2);
    for (let i = 0; i < items.length && this.lines.length < this.maxLines; i += stride) {
      this.print(items[i], `${i === 0 ? lead : indent}${`${i / stride + 1}`.padStart(width)}${mark} `, inner);
      if (kind !== 'map') continue;
      const arrow = `${this.lines.pop()} => `;
      const ownLines = this.isMultiline(items[i + 1]);
      if (ownLines) this.lines.push(arrow);
      this.print(items[i + 1], ownLines ? inner : arrow, inner);
    }
  }

  private isMultiline(value: Reply): boolean {
    const aggregate = aggregateOf(received(value, this.protocol));
    if (!aggregate?.items.length) return false;
    const { kind, items } = aggregate;
    return items.length > (kind === 'map' ? 2 : 1) || this.isMultiline(items[items.length - 1]);
  }

  private scalar(value: Reply): string {
    if (typeof value === 'string') return this.bulk(value);
    if (typeof value === 'number' || typeof value === 'bigint') return `(integer) ${value}`;
    if (!isTagged(value)) return '(nil)';
    switch (value.kind) {
      case 'status':
        return toText(value.text);
      case 'error':
        return `(error) ${toText(value.text)}`;
      case 'big-number':
        return `(big number) ${value.text}`;
      case 'double':
        return `(double) ${formatDouble(value.value)}`;
      case 'boolean':
        return `(${value.value})`;
      default:
        return '(nil)';
    }
  }

  private bulk(bytes: string): string {
    const { readable, maxBytes = Infinity } = this.options;
    const escape = readable ? escapeReadably : escapeBytes;
    return bytes.length > maxBytes ? `"${escape(headOf(bytes, maxBytes))}…` : `"${escape(bytes)}"`;
  }
}

/** The lines that redis-cli prints on a terminal for this reply. */
export function replyLines(value: Reply, options: FormatOptions = {}): string[] {
  const printer = new Printer(options);
  const isReport = REPORTS.test(lower(options.argv?.slice(0, 2).join(' ') ?? ''));
  const shown = received(value, options.protocol ?? 2);
  if (isReport && typeof shown === 'string') printer.printText(shown, '');
  else printer.print(shown, '', '');
  return printer.lines.slice(0, options.maxLines);
}

export function formatReply(value: Reply, options?: FormatOptions): string {
  return replyLines(value, options).join('\n');
}
