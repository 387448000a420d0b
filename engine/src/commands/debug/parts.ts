/**
 * The structure of a given class inside a value, nearest first. DEBUG is the one family that looks behind a type's
 * interface, so it finds its way by reflection and the types keep their parts private.
 */
export function partOf<T>(value: object, kind: abstract new (...args: never[]) => T, depth = 2): T | undefined {
  const parts = Object.values(value).filter(
    (part): part is object => typeof part === 'object' && part !== null && !ArrayBuffer.isView(part),
  );
  const direct = parts.find((part) => part instanceof kind) as T | undefined;
  if (direct || depth === 1) return direct;
  return parts
    .filter((part) => !Array.isArray(part))
    .map((part) => partOf(part, kind, depth - 1))
    .find(Boolean);
}
