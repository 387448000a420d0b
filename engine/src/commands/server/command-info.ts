import { reply, type Reply } from '../../protocol/reply.ts';
import { categoriesOf } from '../../specs/grammar/categories.ts';
import type { KeySpec } from '../../specs/grammar/keys.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { subcommandsOf } from '../../specs/index.ts';
import { listedName } from '../../specs/listed.ts';

/** In Redis's order. It keeps `may_replicate` to itself. */
const SHOWN_FLAGS = (
  'write readonly denyoom module admin pubsub noscript blocking loading stale skip_monitor skip_slowlog asking fast ' +
  'no_auth no_mandatory_keys no_async_loading no_multi movablekeys allow_busy'
).split(' ');

export function statusSet(words: readonly string[]): Reply {
  return reply.set(words.map(reply.status));
}

/** First key, last key and step, as clients older than key specs read them; `movable` if they miss some keys. */
function keyRange(keySpecs: readonly KeySpec[]): { range: number[]; movable: boolean } {
  let range: number[] | undefined;
  let movable = false;
  for (const { begin, find, flags } of keySpecs) {
    if (begin === 'unknown' || find === 'unknown' || !('index' in begin) || !('lastKey' in find)) {
      movable = true;
      continue;
    }
    const last = find.lastKey < 0 ? find.lastKey : begin.index + find.lastKey;
    if (!range) range = [begin.index, last, find.keyStep];
    else if (find.keyStep === 1 && begin.index === range[1] + 1) range[1] = last;
    else movable = true;
    movable ||= flags.includes('incomplete');
  }
  return { range: range ?? [0, 0, 0], movable };
}

function typed(type: string, spec: Record<string, Reply>): Reply {
  return reply.record({ type, spec: reply.record(spec) });
}

function beginSearch(begin: KeySpec['begin']): Reply {
  if (begin === 'unknown') return typed(begin, {});
  if ('index' in begin) return typed('index', { index: begin.index });
  return typed('keyword', { keyword: begin.keyword, startfrom: begin.startFrom });
}

function keySearch(find: KeySpec['find']): Reply {
  if (find === 'unknown') return typed(find, {});
  if ('lastKey' in find) return typed('range', { lastkey: find.lastKey, keystep: find.keyStep, limit: find.limit });
  return typed('keynum', { keynumidx: find.keyNumIndex, firstkey: find.firstKey, keystep: find.keyStep });
}

/** One entry of COMMAND INFO. */
export function commandInfo(spec: Spec): Reply {
  const { range, movable } = keyRange(spec.keySpecs);
  const flags: readonly string[] = movable ? [...spec.flags, 'movablekeys'] : spec.flags;
  return [
    listedName(spec),
    spec.arity,
    statusSet(SHOWN_FLAGS.filter((flag) => flags.includes(flag))),
    ...range,
    statusSet(categoriesOf(spec).map((category) => `@${category}`)),
    reply.set([...(spec.tips ?? [])]),
    reply.set(
      spec.keySpecs.map(({ flags, begin, find }) =>
        reply.record({ flags: statusSet(flags), begin_search: beginSearch(begin), find_keys: keySearch(find) }),
      ),
    ),
    spec.subcommands === 'listed' ? subcommandsOf(spec).map(commandInfo) : reply.set([]),
  ];
}
