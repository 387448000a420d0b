import { EMPTY, fromBuffer, writeBytes, type Bytes } from '../../base/bytes.ts';
import { Halt } from '../limits.ts';
import { Instance, type CApi } from './instance.ts';

const REGISTRY = -10000;
export const GLOBALS = -10002;
const SECOND_UPVALUE = GLOBALS - 2;

const TYPE_NAMES = [
  'none',
  'nil',
  'boolean',
  'userdata',
  'number',
  'string',
  'table',
  'function',
  'userdata',
  'thread',
] as const;
export type LuaType = (typeof TYPE_NAMES)[number];

/** Reads its arguments from the stack, pushes its results and says how many. */
export type HostFunction = () => number;

const INSTRUCTIONS_PER_HOOK = 1000;
const COUNT_HOOK = 8;
/** Only `cjson.new` in a loop gets this far. */
const MOST_HOST_FUNCTIONS = 500_000;
/** What a call into JavaScript, and each byte of a string that crosses over, count as. */
const HOST_CALL_INSTRUCTIONS = 10;
const INSTRUCTIONS_PER_BYTE = 0.5;
/** Turns of C loops allowed for each instruction; running an instruction itself takes one. */
const FUEL_PER_INSTRUCTION = 4;
const BYTECODE_MARK = '\x1b';
/** The size of a `lua_Debug`, and the word offsets of the fields that are read. */
const DEBUG_RECORD = { bytes: 100, what: 3, source: 4, line: 5 };

/** A Lua state, by way of its stack: positive indexes count from the bottom and negative ones from the top. */
export class Lua {
  readonly c: CApi;
  /** The running thread, which the C API takes first. */
  L: number;
  /** Instructions since `allow`. */
  spent = 0;
  private allowed = 0;
  private readonly instance: Instance;
  private readonly hook: number;
  /** The one C function behind every host function; its second upvalue is an index into `actions`. */
  private readonly dispatcher: number;
  private readonly actions: HostFunction[] = [];
  /** Registry references to the names of fields, which Lua would otherwise hash at every use. */
  private readonly names = new Map<string, number>();
  private readonly record: number;
  private scratch = 0;
  private scratchBytes = 0;

  constructor(module: WebAssembly.Module, instructions: number) {
    this.instance = new Instance(module, instructions);
    this.c = this.instance.c;
    this.L = this.c.luaL_newstate();
    this.record = this.c.malloc(DEBUG_RECORD.bytes);
    this.hook = this.instance.expose('hook', () => this.spend(INSTRUCTIONS_PER_HOOK));
    this.dispatcher = this.instance.expose('function', (thread) => this.dispatch(thread));
    this.allow(instructions);
  }

  get memoryBytes(): number {
    return this.instance.bytes.length;
  }

  /** Starts a new budget. */
  allow(instructions: number): void {
    this.spent = 0;
    this.allowed = instructions;
    this.c.fuel.value = instructions * FUEL_PER_INSTRUCTION;
    this.c.lua_sethook(this.L, this.hook, COUNT_HOOK, INSTRUCTIONS_PER_HOOK);
  }

  /** Counts work outside Lua against the allowance for loops, which is no part of the call's cost. */
  burn(turns: number): void {
    if (turns >= this.c.fuel.value) throw new Halt('instructions');
    this.c.fuel.value -= turns;
  }

  spend(instructions: number): void {
    if ((this.spent += instructions) > this.allowed) throw new Halt('instructions');
  }

  get top(): number {
    return this.c.lua_gettop(this.L);
  }

  set top(index: number) {
    this.c.lua_settop(this.L, index);
  }

  pop(count = 1): void {
    this.top = -count - 1;
  }

  type(index: number): LuaType {
    return TYPE_NAMES[this.c.lua_type(this.L, index) + 1];
  }

  isAbsent(index: number): boolean {
    return this.c.lua_type(this.L, index) <= 0;
  }

  boolean(index: number): boolean {
    return this.c.lua_toboolean(this.L, index) !== 0;
  }

  number(index: number): number {
    return this.c.lua_tonumber(this.L, index);
  }

  /** Of a string or a number. A number becomes a string where it stands, which would derail `forEach`. */
  string(index: number): Bytes | undefined {
    const pointer = this.c.lua_tolstring(this.L, index, this.record);
    if (pointer === 0) return undefined;
    const length = this.instance.words[this.record >> 2];
    this.spend(length * INSTRUCTIONS_PER_BYTE);
    return fromBuffer(this.instance.bytes, pointer, pointer + length);
  }

  checkString(argument: number): Bytes {
    this.c.luaL_checklstring(this.L, argument, 0);
    return this.string(argument) ?? EMPTY;
  }

  checkNumber(argument: number): number {
    return this.c.luaL_checknumber(this.L, argument);
  }

  /** Without a fallback the argument must be there. */
  checkInteger(argument: number, fallback?: number): number {
    return fallback !== undefined && this.isAbsent(argument) ? fallback : Math.trunc(this.checkNumber(argument));
  }

  push(value: string | number | boolean | undefined): void {
    const { c, L } = this;
    if (typeof value === 'string') c.lua_pushlstring(L, this.stage(value), value.length);
    else if (typeof value === 'number') c.lua_pushnumber(L, value);
    else if (value === undefined) c.lua_pushnil(L);
    else c.lua_pushboolean(L, Number(value));
  }

  /** For a host function's last line. */
  result(value: string | number | boolean | undefined): number {
    this.push(value);
    return 1;
  }

  /** For one of the few names that this program spells out itself. */
  pushName(name: string): void {
    const known = this.names.get(name);
    if (known === undefined) {
      this.push(name);
      this.names.set(name, this.keep());
    } else this.spend(name.length * INSTRUCTIONS_PER_BYTE);
    this.pushKept(known ?? this.names.get(name)!);
  }

  pushCopy(index: number): void {
    this.c.lua_pushvalue(this.L, index);
  }

  pushTable(fields: Readonly<Record<string, string | number | boolean | HostFunction>> = {}): void {
    this.c.lua_createtable(this.L, 0, 0);
    for (const name in fields) {
      const value = fields[name];
      if (typeof value === 'function') this.pushFunction(value);
      else this.push(value);
      this.setField(-2, name);
    }
  }

  pushArray<T>(items: readonly T[], pushItem: (item: T) => void): void {
    this.c.lua_createtable(this.L, items.length, 0);
    for (let i = 0; i < items.length; i++) {
      pushItem(items[i]);
      this.c.lua_rawseti(this.L, -2, i + 1);
    }
  }

  /** The action is never freed. `upvalues` is 1 to take the value on top as its first upvalue. */
  pushFunction(action: HostFunction, upvalues: 0 | 1 = 0): void {
    if (upvalues === 0) this.push(undefined);
    if (this.actions.length > MOST_HOST_FUNCTIONS) throw new Halt('memory');
    this.push(this.actions.push(action) - 1);
    this.c.lua_pushcclosure(this.L, this.dispatcher, 2);
  }

  /** Replaces a C function of the table on top. `original` runs it in the same frame, so its errors read the same. */
  wrap(name: string, wrapper: (original: HostFunction) => number): void {
    this.pushField(-1, name);
    const wrapped = this.instance.functionAt(this.c.lua_tocfunction(this.L, -1));
    const original = (): number => wrapped(this.L);
    this.pushFunction(() => wrapper(original), this.c.lua_getupvalue(this.L, -1, 1) === 0 ? 0 : 1);
    this.setField(-3, name);
    this.pop();
  }

  /** Pushes a field, ignoring metatables, and gives its type. */
  pushField(table: number, name: string | number): LuaType {
    if (typeof name === 'number') this.c.lua_rawgeti(this.L, table, name);
    else {
      this.pushName(name);
      this.c.lua_rawget(this.L, belowNewTop(table));
    }
    return this.type(-1);
  }

  /** Takes the value off the top, and ignores metatables. */
  setField(table: number, name: string): void {
    this.pushName(name);
    this.c.lua_insert(this.L, -2);
    this.c.lua_rawset(this.L, belowNewTop(table));
  }

  /** A field, if it is a string. */
  stringField(table: number, name: string): Bytes | undefined {
    const text = this.pushField(table, name) === 'string' ? this.string(-1) : undefined;
    this.pop();
    return text;
  }

  /** Visits the table on top, with each key at -2 and its value at -1, until `visit` says false. Says if it got to the end. */
  forEach(visit: () => boolean | void): boolean {
    const table = this.top;
    for (this.push(undefined); this.c.lua_next(this.L, table) !== 0; this.top = table + 1) {
      this.spend(1);
      if (visit() !== false) continue;
      this.top = table;
      return false;
    }
    return true;
  }

  /** Moves the value on top into the registry. */
  keep(): number {
    return this.c.luaL_ref(this.L, REGISTRY);
  }

  pushKept(reference: number): void {
    this.c.lua_rawgeti(this.L, REGISTRY, reference);
  }

  release(reference: number): void {
    this.c.luaL_unref(this.L, REGISTRY, reference);
  }

  hasRoom(slots: number): boolean {
    return this.c.lua_checkstack(this.L, slots) !== 0;
  }

  /** Pushes the compiled chunk, or else an error message. Bytecode is read as text, and so refused. */
  load(source: string, name: string): boolean {
    const text = source.startsWith(BYTECODE_MARK) ? ` ${source}` : source;
    const at = this.stage(`${text}${name}\0`);
    return this.c.luaL_loadbuffer(this.L, at, text.length, at + text.length) === 0;
  }

  /** Raises the value on top as a Lua error. */
  raise(): never {
    throw new Error(`lua_error returned ${this.c.lua_error(this.L)}`);
  }

  /** Raises a message that starts with the caller's line. */
  fail(message: string): never {
    this.c.luaL_where(this.L, 1);
    this.push(message);
    this.c.lua_concat(this.L, 2);
    return this.raise();
  }

  failArgument(argument: number, problem: string): never {
    throw new Error(`luaL_argerror returned ${this.c.luaL_argerror(this.L, argument, this.stage(`${problem}\0`))}`);
  }

  /** The chunk and line at a level of the call stack, or one further out if that is a C function. */
  position(level: number, skipsC = true): string | undefined {
    const { c, L, record } = this;
    if (c.lua_getstack(L, level, record) === 0) return undefined;
    c.lua_getinfo(L, this.stage('Sl\0'), record);
    const { bytes, words } = this.instance;
    const field = (offset: number): number => words[(record >> 2) + offset];
    const text = (pointer: number): string => fromBuffer(bytes, pointer, bytes.indexOf(0, pointer));
    if (skipsC && text(field(DEBUG_RECORD.what)) === 'C') return this.position(level + 1, false);
    return `${text(field(DEBUG_RECORD.source))}:${field(DEBUG_RECORD.line)}`;
  }

  private dispatch(thread: number): number {
    const outer = this.L;
    this.L = thread;
    try {
      this.spend(HOST_CALL_INSTRUCTIONS);
      return this.actions[this.number(SECOND_UPVALUE)]();
    } finally {
      this.L = outer;
    }
  }

  /** Copies bytes into Lua's memory, where they stay until the next call. */
  private stage(text: string): number {
    this.spend(text.length * INSTRUCTIONS_PER_BYTE);
    if (text.length > this.scratchBytes) this.scratch = this.c.realloc(this.scratch, (this.scratchBytes = text.length));
    writeBytes(this.instance.bytes, this.scratch, text);
    return this.scratch;
  }
}

/** Where an index points once one more value has been pushed. */
function belowNewTop(index: number): number {
  return index < 0 && index > REGISTRY ? index - 1 : index;
}
