import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { parseInt64 } from '../../base/int64.ts';
import { longestLength, totalLength } from '../../base/lengths.ts';
import type { Focus } from '../../base/window.ts';
import { scanStep } from '../../structures/dict-scan.ts';
import { Dict } from '../../structures/dict.ts';
import { Intset } from '../../structures/intset.ts';
import { Listpack } from '../../structures/listpack.ts';
import { convert, exceeds, type ConversionCause } from '../conversion.ts';
import { gauge } from '../gauges.ts';
import type { ValueWindow } from '../trace.ts';
import { Value, type Encoding, type Gauge, type Rows, type TypeName } from '../value.ts';
import { IntsetMembers, PackedMembers, TableMembers, type MemberNode, type Members } from './members.ts';

export type SetEncoding = Members['encoding'];

function emptyMembers(env: Env, encoding: Encoding, expected = 0): Members {
  if (encoding === 'intset') return new IntsetMembers(new Intset(env));
  if (encoding === 'listpack') return new PackedMembers(new Listpack(env));
  const table = new Dict<MemberNode>(env);
  table.reserve(expected);
  return new TableMembers(table);
}

/** An intset while it holds few and only integers, a listpack while it holds few and short members, then a dict. */
export class SetValue extends Value {
  /** During a conversion: the old encoding, and the position in it of the member being moved. */
  private source: IntsetMembers | PackedMembers | undefined = undefined;
  private moving = 0;

  constructor(
    private readonly env: Env,
    public members: Members = emptyMembers(env, 'intset'),
  ) {
    super();
  }

  static empty(env: Env, encoding: SetEncoding, expected = 0): SetValue {
    return new SetValue(env, emptyMembers(env, encoding, expected));
  }

  /** An empty set, in the encoding that Redis guesses from the first member to come and how many will. */
  static expecting(env: Env, first: Bytes, count: number): SetValue {
    const { config } = env;
    if (count <= config['set-max-intset-entries'] && parseInt64(first) !== undefined) return new SetValue(env);
    return SetValue.empty(env, count <= config['set-max-listpack-entries'] ? 'listpack' : 'hashtable', count);
  }

  get type(): TypeName {
    return 'set';
  }

  get encoding(): SetEncoding {
    return this.members.encoding;
  }

  get length(): number {
    return (this.source ?? this.members).structure.count;
  }

  has(member: Bytes): boolean {
    return this.members.has(member);
  }

  /** Converts ahead of a write that brings more members than the encoding may hold, duplicates or not. */
  prepareFor(count: number): void {
    if (this.members instanceof TableMembers) return;
    const setting = this.members instanceof IntsetMembers ? 'set-max-intset-entries' : 'set-max-listpack-entries';
    const cause = exceeds(this.env, setting, 'arguments', count);
    if (cause) this.convertTo('hashtable', cause, count);
  }

  /** Says whether the member is new. */
  add(member: Bytes): boolean {
    const { members, env } = this;
    if (members instanceof TableMembers) return members.add(member);
    if (members instanceof PackedMembers) {
      if (members.has(member)) return false;
      const cause = this.outgrowsListpack(member.length);
      if (cause) this.convertTo('hashtable', cause, this.length + 1);
    } else {
      const value = parseInt64(member);
      if (value !== undefined) {
        if (!members.structure.add(value)) return false;
        const cause = exceeds(env, 'set-max-intset-entries', 'entries', this.length);
        if (cause) this.convertTo('hashtable', cause, this.length);
        return true;
      }
      const cause = this.outgrowsListpack(Math.max(member.length, longestLength(members.toArray())));
      this.convertTo(cause ? 'hashtable' : 'listpack', cause ?? { measure: 'not-an-integer' }, this.length + 1);
    }
    this.members.append(member);
    return true;
  }

  addAll(members: Iterable<Bytes>): this {
    for (const member of members) this.add(member);
    return this;
  }

  delete(member: Bytes): boolean {
    return this.members.delete(member);
  }

  /** Of a set that is not empty. */
  random(): Bytes {
    return this.members.random();
  }

  toArray(): Bytes[] {
    this.env.steps += this.length;
    return this.members.toArray();
  }

  /** Visits members in order for as long as `visit` says true, reading no further into a dict than it must. */
  visitWhile(visit: (member: Bytes) => boolean): void {
    const { members } = this;
    if (!(members instanceof TableMembers)) return void this.toArray().every(visit);
    let going = true;
    let cursor = 0;
    const visitNode = ({ key }: MemberNode): void => {
      this.env.steps++;
      going &&= visit(key);
    };
    do cursor = scanStep(members.structure, cursor, visitNode);
    while (going && cursor !== 0);
  }

  /** Rebuilds the set in an encoding that its members fit, whatever the limits say. */
  reencode(encoding: Encoding): void {
    if (encoding === this.encoding) return;
    const members = this.members.toArray();
    this.members = emptyMembers(this.env, encoding, members.length);
    for (const member of members) this.members.append(member);
  }

  memoryUsage(): number {
    return this.members.memoryUsage() + (this.source?.memoryUsage() ?? 0);
  }

  allocatedBytes(): number {
    return this.members.allocatedBytes();
  }

  payloadBytes(): number {
    const { members } = this;
    if (members instanceof IntsetMembers) return members.structure.width * this.length;
    return members instanceof TableMembers ? members.payloadBytes : totalLength(members.toArray());
  }

  clone(): SetValue {
    return new SetValue(this.env, this.members.clone());
  }

  /** COPY gives a dict just the size it needs. */
  override duplicate(): SetValue {
    return this.encoding === 'hashtable'
      ? SetValue.empty(this.env, 'hashtable', this.length).addAll(this.toArray())
      : this.clone();
  }

  holds(structure: object): boolean {
    return structure === this.members.structure;
  }

  window({ at }: Focus): ValueWindow {
    const window = this.members.window(at);
    return this.source ? ({ ...window, source: this.source.window(this.moving) } as ValueWindow) : window;
  }

  rows(cursor: number, count: number): Rows {
    return this.members.rows(cursor, count);
  }

  override gauges(): Gauge[] {
    const { members } = this;
    if (members instanceof TableMembers) return [];
    const entries = gauge(this.env, `set-max-${members.encoding}-entries`, 'entries', this.length);
    if (members instanceof IntsetMembers) return [entries];
    return [entries, gauge(this.env, 'set-max-listpack-value', 'longest', longestLength(members.toArray()))];
  }

  /** Why a listpack could not hold one more member, if it could not. */
  private outgrowsListpack(longest: number): ConversionCause | undefined {
    return (
      exceeds(this.env, 'set-max-listpack-entries', 'entries', this.length + 1) ??
      exceeds(this.env, 'set-max-listpack-value', 'longest', longest)
    );
  }

  private convertTo(encoding: SetEncoding, cause: ConversionCause, expected: number): void {
    const source = this.members as IntsetMembers | PackedMembers;
    convert(this.env, this, encoding, cause, () => {
      this.members = emptyMembers(this.env, encoding, expected);
      this.source = source;
      this.moving = source instanceof PackedMembers ? source.structure.first() : 0;
      for (const member of source.toArray()) {
        this.members.append(member);
        this.moving = source instanceof PackedMembers ? source.structure.after(this.moving) : this.moving + 1;
      }
      this.env.steps += this.length;
      this.source = undefined;
    });
  }
}
