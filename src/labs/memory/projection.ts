import { tableBytes } from '@keyscope/engine/structures/dict';
import { range } from 'd3-array';
import { Subject } from '../running/subject.ts';
import { configOf, storing, type Layout, type Plan } from './layouts.ts';

export interface Projection {
  /** The growth in used_memory once every object is stored. */
  readonly bytes: number;
  readonly keys: number;
  /** Of the first key. */
  readonly encoding: string;
}

/** Stores these objects, and gives their keys and their bytes without the keyspace's own table. */
function weigh(layout: Layout, plan: Plan, ids: readonly number[]): Projection {
  const subject = new Subject(configOf(plan));
  const { keys } = subject.engine.server.databases[0];
  const besideTable = (): number => subject.usedMemory - keys.allocatedBytes();
  const before = besideTable();
  for (const id of ids) subject.must(storing(layout, plan, id));
  return {
    bytes: besideTable() - before,
    keys: keys.count,
    encoding: subject.encoding(storing(layout, plan, ids[0])[1])!,
  };
}

/**
 * Stores about `effort` objects and scales up. Their ids are spread over the whole range, since a key's length moves it
 * between allocator classes, and buckets are stored whole.
 */
export function project(layout: Layout, plan: Plan, effort: number): Projection {
  const perGroup = layout === 'buckets' ? Math.min(plan.bucket, plan.count) : 1;
  const groups = Math.floor(plan.count / perGroup);
  const tried = Math.min(groups, Math.ceil(effort / perGroup));
  const firsts = range(tried).map((i) => Math.floor(((i + 0.5) * groups) / tried) * perGroup);
  const whole = weigh(
    layout,
    plan,
    firsts.flatMap((first) => range(first, first + perGroup)),
  );
  const leftOver = range(groups * perGroup, plan.count);
  const rest = leftOver.length > 0 ? weigh(layout, plan, leftOver) : { bytes: 0, keys: 0 };
  const keys = (whole.keys / tried) * groups + rest.keys;
  return {
    bytes: Math.round((whole.bytes / tried) * groups) + rest.bytes + tableBytes(keys),
    keys,
    encoding: whole.encoding,
  };
}
