import { toText, type Bytes } from '@keyscope/engine/base/bytes';
import type { Text } from '@keyscope/engine/base/text';
import type { Slot } from '@keyscope/engine/script-text/walk';
import type { Group, Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import type { TypeName } from '@keyscope/engine/types/value';
import { slotOf, type Call } from './call.ts';
import type { Mistake } from './mistakes.ts';

const TYPE_OF_GROUP: Partial<Record<Group, TypeName>> = {
  string: 'string',
  bitmap: 'string',
  hyperloglog: 'string',
  hash: 'hash',
  list: 'list',
  set: 'set',
  'sorted-set': 'zset',
  geo: 'zset',
  stream: 'stream',
  array: 'array',
  vectorset: 'vectorset',
};

const TYPE_NAMES: Record<TypeName, Text> = {
  string: { en: 'a string', zh: '字符串' },
  hash: { en: 'a hash', zh: '哈希' },
  list: { en: 'a list', zh: '列表' },
  set: { en: 'a set', zh: '集合' },
  zset: { en: 'a sorted set', zh: '有序集合' },
  stream: { en: 'a stream', zh: '消息流' },
  array: { en: 'an array', zh: '数组' },
  vectorset: { en: 'a vector set', zh: '向量集合' },
};

/** These do not refuse a key of another type than their own. */
const TOLERANT = /^(set|mget|msetnx|msetex|setnx|delex)$/;
const TAKES_SETS_TOO = /^z(union|inter|diff)/;

/** The type that the key in this slot is meant to hold; undefined if any will do. */
export function wantedType(spec: Spec, slot: Slot | undefined): TypeName | undefined {
  if (slot?.kind !== 'value' || slot.grammar.role !== 'key') return undefined;
  const { holds = TYPE_OF_GROUP[spec.group] } = slot.grammar;
  return holds === 'any' ? undefined : holds;
}

function refusedBy(spec: Spec, slot: Slot | undefined, type: TypeName): boolean {
  const overwritten = slot?.kind === 'value' && slot.grammar.access?.includes('OW');
  return !overwritten && !TOLERANT.test(spec.name) && !(type === 'set' && TAKES_SETS_TOO.test(spec.name));
}

function wrongTypeMessage(spec: Spec, key: Bytes, actual: TypeName, wanted: TypeName): Text {
  const [name, title] = [toText(key), titleOf(spec)];
  return {
    en: `\`${name}\` is ${TYPE_NAMES[actual].en}; ${title} needs ${TYPE_NAMES[wanted].en}.`,
    zh: `\`${name}\` 是${TYPE_NAMES[actual].zh}，而 ${title} 需要${TYPE_NAMES[wanted].zh}。`,
  };
}

/** The keys that a call names. */
export function keysOf(call: Call): Bytes[] {
  return call.argv.filter((_, i) => {
    const slot = slotOf(call, i);
    return slot?.kind === 'value' && slot.grammar.role === 'key';
  });
}

export type KeyTypes = ReadonlyMap<Bytes, TypeName | undefined>;

/** The first key that holds a type which the command refuses. */
export function findWrongType(call: Call, types: KeyTypes): Mistake | undefined {
  const { spec } = call;
  if (!spec) return undefined;
  for (const [i, { value, start, end }] of call.words.entries()) {
    const slot = slotOf(call, i);
    const [actual, wanted] = [types.get(value), wantedType(spec, slot)];
    if (!actual || !wanted || actual === wanted || !refusedBy(spec, slot, actual)) continue;
    return { start, end, message: wrongTypeMessage(spec, value, actual, wanted) };
  }
  return undefined;
}
