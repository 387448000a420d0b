/** Redis's replies as Lua values, and back. */
import { narrow } from '../base/int64.ts';
import { onTheWire } from '../protocol/downgrade.ts';
import { isTagged, reply, type Protocol, type Reply, type TaggedReply } from '../protocol/reply.ts';
import { castSigned } from './libraries/wide-integers.ts';
import { REPLY_DEPTH } from './limits.ts';
import type { Lua } from './lua/state.ts';

/** With the instruction budget, this also bounds the size of a reply. */
const INSTRUCTIONS_PER_ELEMENT = 20;
const INSTRUCTIONS_PER_TABLE = 80;
const INSTRUCTIONS_PER_ERROR = 400;

/** As far as C reads a string. */
export function beforeNul(text: string): string {
  return text.split('\0', 1)[0];
}

/** An error of one word gets the code ERR. */
export function errorMessage(text: string): string {
  const space = text.indexOf(' ');
  const message = text.slice(space + 1);
  let end = message.length;
  while (end > 0 && '\r\n'.includes(message[end - 1])) end--;
  return `${space < 0 ? 'ERR' : text.slice(0, space)} ${message.slice(0, end).replace(/^[\r\n]+/, '')}`;
}

function pushCollection(lua: Lua, kind: 'map' | 'set', items: readonly Reply[]): void {
  const width = kind === 'map' ? 2 : 1;
  lua.pushTable();
  lua.c.lua_createtable(lua.L, 0, items.length / width);
  for (let i = 0; i < items.length; i += width) {
    pushReply(lua, items[i], 3);
    if (kind === 'map') pushReply(lua, items[i + 1], 3);
    else lua.push(true);
    lua.c.lua_rawset(lua.L, -3);
  }
  lua.setField(-2, kind);
}

function pushTagged(lua: Lua, value: TaggedReply, protocol: Protocol): void {
  switch (value.kind) {
    case 'status':
      return lua.pushTable({ ok: value.text });
    case 'error':
      lua.spend(INSTRUCTIONS_PER_ERROR);
      return lua.pushTable({ err: errorMessage(value.text), ignore_error_stats_update: true });
    case 'double':
      return lua.pushTable({ double: value.value });
    case 'big-number':
      return lua.pushTable({ big_number: value.text });
    case 'verbatim':
      lua.pushTable();
      lua.pushTable({ string: value.text, format: 'txt' });
      return lua.setField(-2, 'verbatim_string');
    case 'boolean':
      return lua.push(value.value);
    case 'null-array':
      return lua.push(false);
    case 'map':
    case 'set':
      return pushCollection(lua, value.kind, value.items);
    case 'attributed':
      return pushReply(lua, value.reply, protocol);
    default:
      return pushReply(lua, value.items, protocol);
  }
}

export function pushReply(lua: Lua, answer: Reply, protocol: Protocol): void {
  const value = isTagged(answer) ? onTheWire(answer, protocol) : answer;
  if (value === null) return lua.push(protocol === 2 ? false : undefined);
  if (typeof value !== 'object') return lua.push(typeof value === 'bigint' ? Number(value) : value);
  lua.hasRoom(5);
  if (Array.isArray(value)) lua.pushArray(value, (item) => pushReply(lua, item, protocol));
  else if (value !== answer) pushReply(lua, value, protocol);
  else pushTagged(lua, value, protocol);
}

function oneLine(text: string): string {
  return text.replace(/[\r\n]/g, ' ');
}

/** What `read` makes of a field of the table on top, if the field has this type. */
function withField<T>(lua: Lua, name: string, type: 'number' | 'table', read: () => T): T | undefined {
  const result = lua.pushField(-1, name) === type ? read() : undefined;
  lua.pop();
  return result;
}

/** The reply that the table on top stands for, if it has one of the fields with a meaning. */
function readTagged(lua: Lua, read: (index: number) => Reply): Reply | undefined {
  const error = lua.stringField(-1, 'err');
  if (error !== undefined) return reply.error(beforeNul(error).replace(/^[\r\n]+|(?<![\r\n])[\r\n]+$/g, ''));
  const status = lua.stringField(-1, 'ok');
  if (status !== undefined) return reply.status(oneLine(beforeNul(status)));
  const double = withField(lua, 'double', 'number', () => reply.double(lua.number(-1)));
  if (double) return double;
  const bigNumber = lua.stringField(-1, 'big_number');
  if (bigNumber !== undefined) return reply.bigNumber(oneLine(bigNumber));
  const text = withField(lua, 'verbatim_string', 'table', () =>
    lua.stringField(-1, 'format') === undefined ? undefined : lua.stringField(-1, 'string'),
  );
  if (text !== undefined) return reply.verbatim(text);
  const entries = (withValues: boolean): Reply[] => {
    const items: Reply[] = [];
    lua.forEach(() => {
      items.push(read(-2));
      if (withValues) items.push(read(-1));
    });
    return items;
  };
  return (
    withField(lua, 'map', 'table', () => reply.map(entries(true))) ??
    withField(lua, 'set', 'table', () => reply.set(entries(false)))
  );
}

/** `protocol` is the script's own, from `redis.setresp`. An array ends at its first nil. */
export function readReply(lua: Lua, index: number, protocol: Protocol, depth = 0): Reply {
  lua.spend(INSTRUCTIONS_PER_ELEMENT);
  const type = lua.type(index);
  if (type === 'string') return lua.string(index)!;
  if (type === 'boolean') return protocol === 3 ? reply.boolean(lua.boolean(index)) : lua.boolean(index) ? 1 : null;
  if (type === 'number') {
    const whole = Math.trunc(lua.number(index)) + 0;
    return Number.isSafeInteger(whole) ? whole : narrow(castSigned(whole));
  }
  if (type !== 'table') return null;
  if (depth === REPLY_DEPTH || !lua.hasRoom(6)) return reply.error('ERR reached lua stack limit');
  lua.spend(INSTRUCTIONS_PER_TABLE);
  const base = lua.top;
  const read = (at: number): Reply => readReply(lua, at, protocol, depth + 1);
  lua.pushCopy(index);
  const tagged = readTagged(lua, read);
  const items: Reply[] = [];
  if (!tagged) for (; lua.pushField(-1, items.length + 1) !== 'nil'; lua.pop()) items.push(read(-1));
  lua.top = base;
  return tagged ?? items;
}
