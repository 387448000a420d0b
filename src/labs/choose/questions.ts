import type { Text } from '@keyscope/engine/base/text';
import type { StructureId } from './structures.ts';

export interface Question {
  readonly ask: Text;
  readonly options: Readonly<Record<string, { readonly label: Text; readonly next: Question | StructureId }>>;
}

const option = (en: string, zh: string, next: Question | StructureId): Question['options'][string] => ({
  label: { en, zh },
  next,
});

const FIELDS: Question = {
  ask: { en: 'Are fields read or changed one at a time?', zh: '需要单独读写某个字段吗？' },
  options: {
    single: option('Yes, often by different writers', '需要，而且经常由不同的请求来改', 'hash'),
    whole: option('No, it is always used whole', '不需要，总是整个读写', 'string'),
  },
};

const IDS: Question = {
  ask: { en: 'What are the members, and how many?', zh: '成员是什么，有多少？' },
  options: {
    any: option('Names, or ids with wide gaps', '名字，或者很稀疏的 ID', 'set'),
    dense: option('Millions of integers, counted up from zero', '从 0 开始连续编号的整数，数以百万计', 'bitmap'),
  },
};

const SCALE: Question = {
  ask: { en: 'At what scale, and how exactly?', zh: '规模多大，要多精确？' },
  options: {
    exact: option('It must be exact', '必须精确', IDS),
    rough: option('Very many, and 1% off is fine', '数量很大，差 1% 也没关系', 'hll'),
  },
};

const OPERATIONS: Question = {
  ask: { en: 'What will you ask of it?', zh: '你要对它做什么操作？' },
  options: {
    member: option(
      'Whether something is in it, or what two have in common',
      '判断某个元素在不在，或者求共同的部分',
      IDS,
    ),
    count: option('Only how many different ones there are', '只想知道去重后有多少个', SCALE),
    lookup: option('The value that goes with a name', '按名字查对应的值', 'hash'),
  },
};

const UNIQUENESS: Question = {
  ask: { en: 'May an item appear twice?', zh: '同一个元素可以重复出现吗？' },
  options: {
    repeats: option('Yes', '可以', 'list'),
    once: option('No: seeing it again should move it to the front', '不行，再次出现时应该移到最前面', 'zset'),
  },
};

const ORDER: Question = {
  ask: { en: 'In what order do you need them?', zh: '需要按什么顺序取？' },
  options: {
    none: option('No order', '不关心顺序', OPERATIONS),
    arrival: option('As they arrived', '按到达的先后', UNIQUENESS),
    score: option('By a number: points, price, time', '按某个数值：积分、价格、时间', 'zset'),
    slot: option('Each has its own numbered slot', '每个元素有固定的编号', 'array'),
    place: option('Nearest to a place', '按离某地的远近', 'geo'),
    similar: option('Most like another item', '按与另一个元素的相似度', 'vectorset'),
  },
};

const DELIVERY: Question = {
  ask: { en: 'What must the queue promise?', zh: '队列需要保证什么？' },
  options: {
    simple: option('First in, first out; a rare loss is bearable', '先进先出，偶尔丢一条可以接受', 'list'),
    acknowledged: option('Each is acknowledged, or read by several groups', '每条都要确认，或者有多组消费者', 'stream'),
    due: option('The most urgent first, or not before a time', '紧急的先处理，或者到点才处理', 'zset'),
  },
};

export const FIRST_QUESTION: Question = {
  ask: { en: 'What does one key hold?', zh: '一个键里要放什么？' },
  options: {
    value: option('One value: a page, a token, a counter', '单个值：页面、令牌、计数器', 'string'),
    object: option('An object with fields', '带字段的对象', FIELDS),
    items: option('Many items', '很多个元素', ORDER),
    jobs: option('Jobs or events to be handled', '待处理的任务或事件', DELIVERY),
  },
};

export interface Walk {
  readonly asked: readonly { readonly question: Question; readonly chosen?: string }[];
  readonly result?: StructureId;
}

/** Follows answers for as long as they are valid. */
export function walk(answers: readonly string[]): Walk {
  const asked = [];
  let next: Question | StructureId = FIRST_QUESTION;
  while (typeof next !== 'string') {
    const chosen: string = answers[asked.length];
    if (!Object.hasOwn(next.options, chosen)) return { asked: [...asked, { question: next }] };
    asked.push({ question: next, chosen });
    next = next.options[chosen].next;
  }
  return { asked, result: next };
}
