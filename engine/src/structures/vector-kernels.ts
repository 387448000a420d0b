/** The inner loops of comparing two vectors, sixteen bytes at a time. Only WebAssembly has such instructions. */
import { KIND, leb128, listOf, moduleOf, nameOf, OP, PAGE_BYTES, signature, TYPE, type Code } from '../base/wasm.ts';

export const STRIDE = 16;

/** Takes the addresses of two vectors, each padded with zeros to whole strides, and a length in bytes. */
type Kernel = (a: number, b: number, bytes: number) => number;

export interface Kernels {
  readonly memory: WebAssembly.Memory;
  readonly dotOfBytes: Kernel;
  readonly dotOfFloats: Kernel;
  readonly differingBits: Kernel;
}

const simd = (opcode: number): Code => [0xfd, ...leb128(opcode)];
const LOAD = [...simd(0x00), 0, 0];
const XOR = simd(0x51);
const I8 = { countBits: simd(0x62), addPairs: simd(0x7d), multiplyLow: simd(0x9c), multiplyHigh: simd(0x9d) };
const I16 = { addPairs: simd(0x7e) };
/** What the four lanes of the running sum hold. */
const I32 = { type: TYPE.i32, add: simd(0xae), lane: simd(0x1b), addScalars: OP.add };
const F32 = { type: TYPE.f32, add: simd(0xe4), lane: simd(0x1f), addScalars: OP.addFloats, multiply: simd(0xe6) };

/** The parameters, then the local variables. */
const [A, B, BYTES, AT, X, Y, SUM] = [0, 1, 2, 3, 4, 5, 6];
const LOCALS = listOf([
  [1, TYPE.i32],
  [3, TYPE.v128],
]);
const get = (...locals: number[]): Code => locals.flatMap((local) => [OP.getLocal, local]);

/** Each of `terms` makes four lanes from X and Y, the next stride of each vector; the kernel adds them all up. */
function kernel(lanes: typeof I32 | typeof F32, ...terms: Code[][]): { type: Code; body: Code } {
  const body = [
    [LOCALS, OP.loop, TYPE.none],
    [get(A, AT), OP.add, LOAD, OP.setLocal, X],
    [get(B, AT), OP.add, LOAD, OP.setLocal, Y],
    ...terms.map((term) => [get(SUM, X, Y), ...term, lanes.add, OP.setLocal, SUM]),
    [get(AT), OP.constant, STRIDE, OP.add, OP.teeLocal, AT, get(BYTES), OP.lessThan, OP.branchIf, 0, OP.end],
    ...[0, 1, 2, 3].map((lane) => [get(SUM), lanes.lane, lane]),
    [lanes.addScalars, lanes.addScalars, lanes.addScalars, OP.end],
  ];
  return { type: signature([TYPE.i32, TYPE.i32, TYPE.i32], [lanes.type]), body: listOf(body.flat(2)) };
}

export function startKernels(memoryBytes: number): Kernels {
  const kernels = Object.entries({
    dotOfBytes: kernel(I32, [I8.multiplyLow, I16.addPairs], [I8.multiplyHigh, I16.addPairs]),
    dotOfFloats: kernel(F32, [F32.multiply]),
    differingBits: kernel(I32, [XOR, I8.countBits, I8.addPairs, I16.addPairs]),
  });
  const module = moduleOf({
    types: kernels.map(([, { type }]) => type),
    functions: kernels.map((_, i) => i),
    memories: [[0, ...leb128(memoryBytes / PAGE_BYTES)]],
    exports: [
      [...nameOf('memory'), KIND.memory, 0],
      ...kernels.map(([name], i) => [...nameOf(name), KIND.function, i]),
    ],
    code: kernels.map(([, { body }]) => body),
  });
  return new WebAssembly.Instance(module).exports as unknown as Kernels;
}
