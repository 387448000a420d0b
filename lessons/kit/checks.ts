import type { Text } from '@keyscope/engine/base/text';
import type { Encoding, TypeName } from '@keyscope/engine/types/value';
import type { Answer } from './answer.ts';
import type { Script } from './lesson.ts';
import type { Probe } from './probe.ts';

/** Gives what it found in place of what it wanted, or undefined if all is well. */
export type Check = (probe: Probe) => Promise<Text | undefined> | Text | undefined;

/** One line of the checklist. Its text must say all that its checks demand. */
export interface Goal {
  readonly text: Text;
  readonly check: Check;
}

/** The first complaint among the checks. */
export function all(...checks: Check[]): Check {
  return async (probe) => {
    for (const check of checks) {
      const found = await check(probe);
      if (found) return found;
    }
    return undefined;
  };
}

/** The first complaint about any of the keys. */
export function eachOf(keys: readonly string[], check: (key: string) => Check): Check {
  return async (probe) => (await Promise.all(keys.map(async (key) => check(key)(probe)))).find(Boolean);
}

export function goal(text: Text, ...checks: Check[]): Goal {
  return { text, check: all(...checks) };
}

const TYPE_NAMES: Record<TypeName, Text> = {
  string: { en: 'a string', zh: '字符串' },
  hash: { en: 'a hash', zh: '哈希' },
  list: { en: 'a list', zh: '列表' },
  set: { en: 'a set', zh: '集合' },
  zset: { en: 'a sorted set', zh: '有序集合' },
  stream: { en: 'a stream', zh: 'Stream' },
  array: { en: 'an array', zh: '数组' },
  vectorset: { en: 'a vector set', zh: '向量集' },
};

type Found = NonNullable<Awaited<ReturnType<Probe['key']>>>;

/** A check on a key that must exist. */
export function onKey(key: string, check: (found: Found, probe: Probe) => ReturnType<Check>): Check {
  return async (probe) => {
    const found = await probe.key(key);
    return found ? check(found, probe) : { en: `\`${key}\` does not exist`, zh: `\`${key}\` 不存在` };
  };
}

export function isType(key: string, type: TypeName): Check {
  return onKey(key, ({ type: found }) =>
    found === type
      ? undefined
      : { en: `\`${key}\` is ${TYPE_NAMES[found].en}`, zh: `\`${key}\` 是${TYPE_NAMES[found].zh}` },
  );
}

export function isEncoded(key: string, encoding: Encoding): Check {
  return onKey(key, ({ encoding: found }) =>
    found === encoding ? undefined : { en: `\`${key}\` is stored as ${found}`, zh: `\`${key}\` 的编码是 ${found}` },
  );
}

export function isGone(key: string): Check {
  return async (probe) =>
    (await probe.key(key)) ? { en: `\`${key}\` still exists`, zh: `\`${key}\` 还在` } : undefined;
}

/** Elements, or the bytes of a string. */
export function hasLength(key: string, min: number, max: number = min): Check {
  return onKey(key, ({ length }) =>
    length >= min && length <= max
      ? undefined
      : { en: `\`${key}\` has length ${length}`, zh: `\`${key}\` 的长度是 ${length}` },
  );
}

export function takesAtMost(key: string, limit: number): Check {
  return onKey(key, ({ bytes }) =>
    bytes <= limit ? undefined : { en: `\`${key}\` takes ${bytes} bytes`, zh: `\`${key}\` 占用 ${bytes} 字节` },
  );
}

/** Infinity for both asks for no TTL. */
export function livesFor(key: string, minSeconds: number, maxSeconds: number = minSeconds): Check {
  return onKey(key, ({ expiresAt = Infinity }, { now }) => {
    const seconds = Math.round((expiresAt - now) / 1000);
    if (seconds >= minSeconds && seconds <= maxSeconds) return undefined;
    if (seconds === Infinity) return { en: `\`${key}\` never expires`, zh: `\`${key}\` 永不过期` };
    return { en: `\`${key}\` expires in ${seconds} s`, zh: `\`${key}\` 将在 ${seconds} 秒后过期` };
  });
}

/** A single value, values in order, a set of values in any order, nil, or any test. */
export type Expected = string | number | readonly string[] | ReadonlySet<string> | null | ((answer: Answer) => boolean);

export function fits(answer: Answer, expected: Expected): boolean {
  if (typeof expected === 'function') return expected(answer);
  if (expected === null) return answer.isNil;
  if (answer.blocked || answer.error !== undefined) return false;
  if (typeof expected !== 'object') return answer.text === `${expected}`;
  const inOrder = (items: Iterable<string>): string =>
    JSON.stringify(Array.isArray(expected) ? items : [...items].sort());
  return inOrder(answer.list) === inOrder(expected);
}

/** Tries a script on a copy. `what` names its result for the learner, as in "the top three": it must not give a command away. */
export function gives(script: Script, expected: Expected, what: Text): Check {
  return async (probe) => {
    const answer = await probe.ask(script);
    return fits(answer, expected)
      ? undefined
      : { en: `${what.en}: \`${answer.brief}\``, zh: `${what.zh}：\`${answer.brief}\`` };
  };
}

/** For a goal that is a question: some reply in this step was the right one, whichever command brought it. */
export function heard(expected: Expected, client?: string): Check {
  return (probe) => {
    const answers = probe.heard(client);
    if (answers.some((answer) => fits(answer, expected))) return undefined;
    const last = answers.at(-1)?.brief;
    return last
      ? { en: `the last reply was \`${last}\``, zh: `最近一次的回复是 \`${last}\`` }
      : { en: 'nothing has run yet', zh: '还没有执行任何命令' };
  };
}

export function played(scene: string): Check {
  return ({ story }) =>
    story.played.includes(scene) ? undefined : { en: 'it has not been played yet', zh: '还没有播放' };
}
