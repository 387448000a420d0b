import type { Text } from '@keyscope/engine/base/text';

export interface About {
  readonly path: string;
  readonly title: Text;
  /** The question that the page answers. */
  readonly question: Text;
  readonly summary: Text;
  /** An SVG path in a box of 120 by 48, and a fainter one behind it. */
  readonly sketch: readonly [string, string];
}

/** In the index's order. */
export const PAGES = {
  choose: {
    path: '/labs/choose',
    title: { en: 'Choose a structure', zh: '数据结构选型' },
    question: { en: 'Which type fits my data?', zh: '我的数据该用哪种类型？' },
    summary: {
      en: 'A few questions lead to a structure, with the reason, the cost and an example to run.',
      zh: '回答几个问题，得到合适的数据结构，附上理由、开销和可以直接运行的例子。',
    },
    sketch: ['M4 24H32L48 12H72L88 20H116', 'M32 24L48 36H72L88 44H116M72 36L88 31H116M72 12L88 4H116'],
  },
  memory: {
    path: '/labs/memory',
    title: { en: 'Memory', zh: '内存' },
    question: { en: 'How much memory will it take?', zh: '这些数据要占多少内存？' },
    summary: {
      en: 'Store your own object in four layouts, or count visitors in three, and see where each encoding’s cliff is.',
      zh: '把你自己的对象按四种方式存一遍，或用三种结构统计访客，看看编码转换的陡坎在哪里。',
    },
    sketch: ['M4 43L62 36V14L116 5', 'M4 34L116 22'],
  },
  eviction: {
    path: '/labs/eviction',
    title: { en: 'Eviction', zh: '淘汰策略' },
    question: { en: 'Which policy keeps the right keys?', zh: '哪种淘汰策略能留住该留的键？' },
    summary: {
      en: 'Policies race on the same requests, beside exact LRU and the best that any cache could do.',
      zh: '让各种策略处理同一批请求，并与精确 LRU 和理论最优对比。',
    },
    sketch: ['M4 44C12 12 20 10 48 9S90 8 116 7', 'M4 44C12 22 22 20 50 20L58 38C66 22 80 20 116 20'],
  },
  hyperloglog: {
    path: '/labs/hyperloglog',
    title: { en: 'HyperLogLog', zh: 'HyperLogLog' },
    question: { en: 'How wrong is the estimate?', zh: '估算到底差多少？' },
    summary: {
      en: 'Count up to ten million visitors in 12 KB, and watch the error and what a set would have cost.',
      zh: '用 12 KB 统计多达一千万访客，观察误差，再看看换成集合要花多少内存。',
    },
    sketch: ['M4 24H26L34 21L44 29L54 17L64 25L74 14L86 31L96 22L106 28L116 20', 'M4 9H116M4 39H116'],
  },
  cost: {
    path: '/labs/cost',
    title: { en: 'Command cost', zh: '命令开销' },
    question: { en: 'What happens when N grows?', zh: '数据量变大之后会怎样？' },
    summary: {
      en: 'Run any two commands on growing data and count the steps that each really takes.',
      zh: '在不断增长的数据上运行任意两条命令，数一数它们实际走了多少步。',
    },
    sketch: ['M4 42C50 41 90 30 116 4', 'M4 44H116'],
  },
  latency: {
    path: '/labs/latency',
    title: { en: 'Latency', zh: '延迟' },
    question: { en: 'Where does the time go?', zh: '时间都花在哪儿了？' },
    summary: {
      en: 'Clients, a pool, the network and Redis’s one thread on a time line; and how one key overloads a shard.',
      zh: '把客户端、连接池、网络和 Redis 的单线程画在同一条时间线上；再看一个键如何压垮一个分片。',
    },
    sketch: ['M10 42H12M26 42H28M42 42H88M104 42H106', 'M4 6H18M34 6H94M20 18H34M48 18H98M8 30H24M56 30H112'],
  },
  myths: {
    path: '/myths',
    title: { en: 'Myths', zh: '辨真假' },
    question: { en: 'Is what I heard still true?', zh: '流传的说法还成立吗？' },
    summary: {
      en: 'Claims from blogs and interviews. Guess true or false, then run each one and see why.',
      zh: '博客和面试里常见的说法：先猜真假，再实际运行，看看为什么。',
    },
    sketch: ['M18 26L30 38L52 10', 'M72 12L98 38M98 12L72 38'],
  },
} as const satisfies Record<string, About>;

export type PageId = keyof typeof PAGES;
