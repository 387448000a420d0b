import type { Script } from './lesson.ts';
import type { Probe } from './probe.ts';

/** `prefix:1` to `prefix:count`. */
export function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}:${i + 1}`);
}

/** A figure from INFO, after an optional script on the same copy. */
export async function infoFigure(probe: Probe, name: string, before: Script = ''): Promise<number> {
  const { text } = await probe.ask(`${before}\nINFO`);
  return Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(text)?.[1] ?? 0);
}

/** Whether each key is live. It sends no command, so it sets off no eviction. */
export async function present(probe: Probe, keys: readonly string[]): Promise<boolean[]> {
  return (await Promise.all(keys.map((key) => probe.key(key)))).map(Boolean);
}
