/** The little of WebAssembly's binary format that it takes to put a small module together. */
export type Code = readonly number[];

export const SECTION = { types: 1, imports: 2, globals: 6, exports: 7, code: 10 } as const;
export const TYPE = { i32: 0x7f, function: 0x60, none: 0x40 } as const;
/** What an import or export is. */
export const KIND = { function: 0, global: 3 } as const;
export const OP = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branchTable: 0x0e,
  getGlobal: 0x23,
  setGlobal: 0x24,
  constant: 0x41,
  float32: 0x43,
  float64: 0x44,
  lessThan: 0x48,
  subtract: 0x6b,
} as const;
export const PAGE_BYTES = 65536;
export const PREAMBLE: Code = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** Seven bits a byte, lowest first. */
export function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

/** A count, then the items. */
function listOf(items: readonly (number | Code)[]): Code {
  return [...leb128(items.length), ...items.flat()];
}

export function nameOf(text: string): Code {
  return listOf(Array.from(text, (char) => char.charCodeAt(0)));
}

export function signature(parameters: Code, results: Code): Code {
  return [TYPE.function, ...listOf(parameters), ...listOf(results)];
}

/** The sections must come in the order of their numbers. */
export function moduleOf(
  sections: Partial<Record<keyof typeof SECTION, readonly (number | Code)[]>>,
): WebAssembly.Module {
  const body = Object.entries(sections).flatMap(([name, items]) => [
    SECTION[name as keyof typeof SECTION],
    ...listOf(listOf(items)),
  ]);
  return new WebAssembly.Module(Uint8Array.from([...PREAMBLE, ...body]));
}
