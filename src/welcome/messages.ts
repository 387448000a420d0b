import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    heading: 'See inside Redis',
    sentence:
      'Type a command, and watch the real data structure behind it change, step by step, right here in your browser.',
    demonstrations: 'Demonstrations',
    menu: 'Demos',
    workspaceName: 'Demonstration',
    cards: {
      skiplist: {
        title: 'Climb a skiplist',
        text: 'A player joins a leaderboard: the search, the coin flips, the splice.',
      },
      upgrade: { title: 'Outgrow a listpack', text: 'One byte too many, and a packed hash turns into a hashtable.' },
      hll: { title: 'Count with 12 KB', text: 'A visitor’s hash picks one of 16,384 HyperLogLog registers.' },
      eviction: { title: 'Run out of memory', text: 'Redis samples a few keys, and the idlest of them has to go.' },
    },
    lessons: 'Start the lessons',
    dump: 'Open your own dump.rdb',
    legal: 'MIT licensed. Not affiliated with Redis Ltd; Redis is its trademark.',
  },
  zh: {
    heading: '看见 Redis 的内部',
    sentence: '输入一条命令，就在浏览器里一步步看它背后真实的数据结构如何变化。',
    demonstrations: '演示',
    menu: '演示',
    workspaceName: '演示',
    cards: {
      skiplist: { title: '走一遍跳表', text: '一名玩家加入排行榜：查找、抛硬币、插入节点。' },
      upgrade: { title: '撑破 listpack', text: '只多出一个字节，紧凑的哈希就变成了哈希表。' },
      hll: { title: '用 12 KB 计数', text: '访客的哈希值从 16,384 个 HyperLogLog 寄存器中选中一个。' },
      eviction: { title: '内存满了', text: 'Redis 随机采样几个键，闲置最久的被淘汰。' },
    },
    lessons: '开始学习课程',
    dump: '打开你自己的 dump.rdb',
    legal: 'MIT 许可。与 Redis Ltd 无关联；Redis 是其商标。',
  },
});
