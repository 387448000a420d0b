import { defineMessages } from '../../i18n/index.ts';

export const messages = defineMessages({
  en: {
    visitors: 'Distinct visitors',
    days: 'Days',
    daysHint: 'Each day is a new key with different visitors, so its error is independent.',
    ids: 'Visitor ids',
    idKinds: { short: 'Short, like user:1234', long: 'As long as a UUID' },
    day: (number: number) => `Day ${number}`,
    truth: 'True count',
    estimate: 'PFCOUNT',
    firstEstimate: 'PFCOUNT, day 1',
    error: 'Error',
    hll: 'HyperLogLog',
    set: 'Set',
    memory: 'Memory',
    verdict: (truth: string, estimate: string, worst: string, hll: string, set: string) =>
      `For ${truth} visitors PFCOUNT says ${estimate} on day 1, and no day ends more than ${worst} out. The key takes ${hll}, where a set would take ${set}.`,
    errors: 'Error as visitors arrive',
    errorsNote:
      '0.81% is the standard error, not a limit: at large counts about two in three estimates fall in the inner band, and 19 in 20 within the outer one.',
    estimates: 'Estimate against truth',
    estimatesNote: 'At this scale the error is thinner than the line.',
    memories: 'Memory beside a set',
    memoriesNote: 'Sparse at first, then 12 KB of registers for good.',
    method: [
      'Every visitor goes through PFADD, with Redis’s own hash and estimator, so real Redis gives the same count for the same ids.',
      'Memory is the growth in used_memory: the allocator rounds the 12 KB of registers up to 14 KB. The set is built up to 250,000 members and projected from there.',
    ],
  },
  zh: {
    visitors: '独立访客数',
    days: '天数',
    daysHint: '每天用一个新的键、一批不同的访客，所以误差互相独立。',
    ids: '访客 id',
    idKinds: { short: '较短，如 user:1234', long: '和 UUID 一样长' },
    day: (number) => `第 ${number} 天`,
    truth: '真实数量',
    estimate: 'PFCOUNT',
    firstEstimate: '第 1 天的 PFCOUNT',
    error: '误差',
    hll: 'HyperLogLog',
    set: '集合',
    memory: '内存',
    verdict: (truth, estimate, worst, hll, set) =>
      `${truth} 个访客，第 1 天 PFCOUNT 的结果是 ${estimate}，各天的最终误差都不超过 ${worst}。这个键只占 ${hll}，换成集合则要 ${set}。`,
    errors: '误差随访客数的变化',
    errorsNote: '0.81% 是标准误差，不是上限：数量很大时，约三分之二的估算落在内层区间里，约 95% 不超出外层区间。',
    estimates: '估算值与真实值',
    estimatesNote: '在这个尺度上，误差比线条还细。',
    memories: '与集合比内存',
    memoriesNote: '起初是稀疏编码，之后固定为 12 KB 的寄存器。',
    method: [
      '每个访客都经过 PFADD，哈希函数和估算方法与 Redis 相同，所以同一批 id 在真实的 Redis 上会得到同样的结果。',
      '内存指 used_memory 的增量：分配器会把 12 KB 的寄存器取整到 14 KB。集合实际构建到 250,000 个成员，再往后是推算的。',
    ],
  },
});
