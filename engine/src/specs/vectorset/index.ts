import { wrongArity } from '../../base/errors.ts';
import {
  anyOf,
  counted,
  double,
  flag,
  integer,
  key,
  labelled,
  oneOf,
  option,
  optional,
  required,
  word,
} from '../grammar/args.ts';
import { family, type Flag } from '../grammar/spec.ts';

const spec = family('vectorset');

/** A module does not say how it uses a key, so Redis assumes the most. */
const KEY = key('RW access update');
const ELEMENT = { key: KEY, element: word('member') };
const VECTOR = {
  VALUES: labelled('values', counted(labelled('num', integer()), double())),
  FP32: labelled('blob', word()),
};
const READ: readonly Flag[] = ['readonly', 'module'];
const QUICK_READ: readonly Flag[] = [...READ, 'fast'];
const since = '8.0.0';

const N_ELEMENTS = { en: 'N elements in the set', zh: 'N 为集合中的元素数' };
const DRINKS = [
  'VADD drinks VALUES 2 0.9 0.1 espresso',
  'VADD drinks VALUES 2 0.6 0.5 latte',
  'VADD drinks VALUES 2 0.1 0.9 cocoa',
];
const PRICED = `VSETATTR drinks latte '{"price":4}'`;

export const VADD = spec({
  name: 'vadd',
  since,
  flags: ['write', 'denyoom', 'module'],
  parsedByHandler: true,
  arity: -5,
  args: {
    key: KEY,
    reduce: option('REDUCE', integer()),
    vector: required(oneOf(VECTOR)),
    element: word('member'),
    cas: flag('CAS'),
    quantisation: anyOf(['NOQUANT', 'Q8', 'BIN']),
    breadth: option('EF', integer()),
    attributes: option('SETATTR', word()),
    links: option('M', integer()),
  },
  summary: {
    en: 'Store a named vector and link it to similar ones; a name that exists gets the new vector.',
    zh: '存入一个带名字的向量，并与相似的向量建立连接；名字已存在则更新其向量。',
  },
  complexity: 'O(log N)',
  where: N_ELEMENTS,
  example: DRINKS,
});

export const VSIM = spec({
  name: 'vsim',
  since,
  flags: READ,
  parsedByHandler: true,
  arity: -4,
  args: {
    key: KEY,
    query: required(oneOf({ ELE: labelled('element', word('member')), ...VECTOR })),
    withScores: flag('WITHSCORES'),
    withAttributes: flag('WITHATTRIBS'),
    count: option('COUNT', integer()),
    delta: option('EPSILON', double()),
    breadth: option('EF', integer()),
    expression: option('FILTER', word()),
    effort: option('FILTER-EF', integer()),
    truth: flag('TRUTH'),
    noThread: flag('NOTHREAD'),
  },
  summary: {
    en: 'Find the elements that point most nearly the same way as a vector or another element.',
    zh: '查找与给定向量或元素方向最接近的元素。',
  },
  complexity: 'O(log N)',
  where: { en: 'N elements in the set; O(N) with TRUTH', zh: 'N 为集合中的元素数；带 TRUTH 时为 O(N)' },
  example: [...DRINKS, 'VSIM drinks ELE espresso COUNT 2 WITHSCORES'],
});

export const VREM = spec({
  name: 'vrem',
  since,
  flags: ['write', 'module'],
  args: ELEMENT,
  summary: {
    en: 'Take an element out, and link its neighbours to each other.',
    zh: '删除一个元素，并让它的邻居重新互连。',
  },
  complexity: 'O(log N)',
  where: N_ELEMENTS,
  example: [...DRINKS, 'VREM drinks latte'],
});

export const VEMB = spec({
  name: 'vemb',
  since,
  flags: QUICK_READ,
  leftover: () => 'ERR invalid option',
  args: { ...ELEMENT, raw: flag('RAW') },
  summary: {
    en: "Read an element's vector back, as nearly as its quantisation allows.",
    zh: '读回元素的向量，精度取决于量化方式。',
  },
  complexity: 'O(1)',
  example: [...DRINKS, 'VEMB drinks latte'],
});

export const VLINKS = spec({
  name: 'vlinks',
  since,
  flags: QUICK_READ,
  leftover: () => wrongArity('VLINKS'),
  args: { ...ELEMENT, withScores: flag('WITHSCORES', { repeated: wrongArity('VLINKS') }) },
  summary: {
    en: "List an element's neighbours on each level, top level first.",
    zh: '从最高层起，列出元素在每一层的邻居。',
  },
  complexity: 'O(1)',
  example: [...DRINKS, 'VLINKS drinks latte WITHSCORES'],
});

export const VSETATTR = spec({
  name: 'vsetattr',
  since,
  flags: ['write', 'module', 'fast'],
  args: { ...ELEMENT, json: word() },
  summary: {
    en: 'Attach JSON to an element, for FILTER to test; an empty string takes it off.',
    zh: '给元素附上 JSON 属性，供 FILTER 使用；空字符串表示清除。',
  },
  complexity: 'O(1)',
  example: [...DRINKS, PRICED, 'VSIM drinks ELE cocoa FILTER ".price < 5"'],
});

export const VGETATTR = spec({
  name: 'vgetattr',
  since,
  flags: QUICK_READ,
  args: ELEMENT,
  summary: { en: 'Read the JSON attached to an element.', zh: '读取元素附带的 JSON 属性。' },
  complexity: 'O(1)',
  example: [...DRINKS, PRICED, 'VGETATTR drinks latte'],
});

export const VISMEMBER = spec({
  name: 'vismember',
  since: '8.2.0',
  flags: READ,
  args: ELEMENT,
  summary: { en: 'Say whether a name is in the set.', zh: '判断某个名字是否在集合中。' },
  complexity: 'O(1)',
  example: [...DRINKS, 'VISMEMBER drinks tea'],
});

export const VCARD = spec({
  name: 'vcard',
  since,
  flags: QUICK_READ,
  args: { key: KEY },
  summary: { en: 'Count the vectors.', zh: '统计向量的个数。' },
  complexity: 'O(1)',
  example: [...DRINKS, 'VCARD drinks'],
});

export const VDIM = spec({
  name: 'vdim',
  since,
  flags: QUICK_READ,
  args: { key: KEY },
  summary: { en: 'Say how many components each stored vector has.', zh: '查看所存向量的维数。' },
  complexity: 'O(1)',
  example: [...DRINKS, 'VDIM drinks'],
});

export const VINFO = spec({
  name: 'vinfo',
  since,
  flags: QUICK_READ,
  args: { key: KEY },
  summary: { en: "Describe the set's quantisation, size and graph.", zh: '查看集合的量化方式、大小和图的参数。' },
  complexity: 'O(1)',
  example: [...DRINKS, 'VINFO drinks'],
});

export const VRANDMEMBER = spec({
  name: 'vrandmember',
  since,
  flags: READ,
  leftover: () => wrongArity('VRANDMEMBER'),
  args: { key: KEY, count: optional(word('integer')) },
  summary: {
    en: 'Pick names at random; a negative count allows repeats.',
    zh: '随机抽取元素名；count 为负数时允许重复。',
  },
  complexity: 'O(N)',
  where: { en: 'N names returned', zh: 'N 为返回的名字个数' },
  example: [...DRINKS, 'VRANDMEMBER drinks 2'],
});

export const VRANGE = spec({
  name: 'vrange',
  since: '8.4.0',
  flags: READ,
  leftover: () => wrongArity('VRANGE'),
  args: { key: KEY, start: word('lex-bound'), end: word('lex-bound'), count: optional(word('integer')) },
  summary: {
    en: 'List names in byte order, a page at a time if you like.',
    zh: '按字节序列出元素名，可用来分页遍历。',
  },
  complexity: 'O(log N + M)',
  where: { en: 'N elements in the set, M returned', zh: 'N 为集合中的元素数，M 为返回的个数' },
  example: [...DRINKS, 'VRANGE drinks - + 2'],
});
