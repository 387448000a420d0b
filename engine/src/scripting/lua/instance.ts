import { KIND, moduleOf, nameOf, PAGE_BYTES, signature, TYPE, type Code } from './wasm-format.ts';
import { Halt, LUA_MEMORY_BYTES } from '../limits.ts';

type CFunction = (...args: number[]) => number;

/** Lua 5.1's C API and the C runtime's few entry points. Pointers are offsets into `memory`. */
export type CApi = Readonly<
  Record<
    | `lua${string}`
    | 'malloc'
    | 'realloc'
    | 'setThrew'
    | 'stackSave'
    | 'stackRestore'
    | 'emscripten_stack_init'
    | '__wasm_call_ctors',
    CFunction
  >
> & {
  readonly memory: WebAssembly.Memory;
  readonly fuel: WebAssembly.Global;
  readonly __indirect_function_table: WebAssembly.Table;
};

const BYTES_COPIED_PER_FUEL = 8;
const FUEL_PER_JUMP = 2000;
/** How C's longjmp, and so a Lua error, travels through JavaScript. */
const LONG_JUMP = new Error('longjmp');

/** A module that exports the one function it imports: the only way to put JavaScript in a table of C functions. */
function adapter(parameters: Code, results: Code): WebAssembly.Module {
  const f = nameOf('f');
  return moduleOf({
    types: [signature(parameters, results)],
    imports: [[...f, ...f, KIND.function, 0]],
    exports: [[...f, KIND.function, 0]],
  });
}

const ADAPTERS = { function: adapter([TYPE.i32], [TYPE.i32]), hook: adapter([TYPE.i32, TYPE.i32], []) };

/** One copy of the interpreter with its own memory. It is given no file, clock, environment or process. */
export class Instance {
  readonly c: CApi;
  bytes: Uint8Array;
  words: Int32Array;
  /** Reading the table itself is slow. */
  private readonly functions: CFunction[] = [];

  constructor(module: WebAssembly.Module, fuel: number) {
    const provided: Record<string, (...args: number[]) => unknown> = {
      invoke_vii: (pointer, first, second) => this.catchJump(pointer, first, second),
      _emscripten_throw_longjmp: () => {
        throw LONG_JUMP;
      },
      emscripten_resize_heap: (size) => this.grow(size >>> 0),
      emscripten_memcpy_js: (to, from, length) => {
        this.c.fuel.value -= length / BYTES_COPIED_PER_FUEL;
        this.bytes.copyWithin(to, from, from + length);
      },
      environ_sizes_get: () => 1,
    };
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] =
        provided[name] ??
        (() => {
          throw new WebAssembly.RuntimeError(`Lua may not call ${name}`);
        });
    }
    this.c = new WebAssembly.Instance(module, imports).exports as CApi;
    this.bytes = new Uint8Array(this.c.memory.buffer);
    this.words = new Int32Array(this.c.memory.buffer);
    this.c.fuel.value = fuel;
    this.c.emscripten_stack_init();
    this.c.__wasm_call_ctors();
  }

  functionAt(pointer: number): CFunction {
    return (this.functions[pointer] ??= this.c.__indirect_function_table.get(pointer) as CFunction);
  }

  /** Gives a C function pointer. */
  expose(kind: keyof typeof ADAPTERS, action: (state: number, detail: number) => number | void): number {
    const table = this.c.__indirect_function_table;
    const pointer = table.grow(1);
    table.set(pointer, new WebAssembly.Instance(ADAPTERS[kind], { f: { f: action } }).exports.f);
    return pointer;
  }

  private catchJump(pointer: number, first: number, second: number): void {
    const stack = this.c.stackSave();
    try {
      this.functionAt(pointer)(first, second);
    } catch (thrown) {
      if (thrown !== LONG_JUMP) throw thrown;
      this.c.fuel.value -= FUEL_PER_JUMP;
      this.c.stackRestore(stack);
      this.c.setThrew(1, 0);
    }
  }

  private grow(needed: number): number {
    if (needed > LUA_MEMORY_BYTES) throw new Halt('memory');
    const size = Math.min(LUA_MEMORY_BYTES, Math.max(needed, this.bytes.length * 1.5));
    this.c.memory.grow(Math.ceil((size - this.bytes.length) / PAGE_BYTES));
    this.bytes = new Uint8Array(this.c.memory.buffer);
    this.words = new Int32Array(this.c.memory.buffer);
    return 1;
  }
}
