import { counted, formatBytes, formatCount } from '../i18n/format.ts';
import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    title: (name: string) => `Where the memory goes in ${name}`,
    model: 'Sizes are MEMORY USAGE as modelled for Redis 8.8, under this workspace’s settings.',
    counting: 'Adding up…',
    types: 'By type',
    encodings: 'By encoding',
    prefixes: 'By prefix',
    noPrefix: '(no prefix)',
    all: 'Biggest keys',
    withoutTtl: 'No TTL',
    justPast: 'Just past an encoding limit',
    justPastWhy: 'Within a quarter of the limit. A little smaller, or with the limit raised, these would be compact.',
    expired: 'Expired by now',
    expiredWhy: 'Their time has passed on your computer’s clock. They stay while this workspace’s clock is paused.',
    total: (count: number, bytes: number) => `${counted(count, 'key')} · ${formatBytes(bytes)}`,
    none: 'None.',
  },
  zh: {
    title: (name) => `${name} 的内存用在了哪里`,
    model: '大小是按 Redis 8.8 和本工作区的配置估算的 MEMORY USAGE。',
    counting: '正在统计…',
    types: '按类型',
    encodings: '按编码',
    prefixes: '按前缀',
    noPrefix: '（无前缀）',
    all: '最大的键',
    withoutTtl: '没有 TTL',
    justPast: '刚超过编码阈值',
    justPastWhy: '超出阈值不到四分之一。再小一点，或调高阈值，它们就能使用紧凑编码。',
    expired: '现在已过期',
    expiredWhy: '按你电脑的时钟，它们已经过期。只要本工作区的时钟保持暂停，它们就还在。',
    total: (count, bytes) => `${formatCount(count)} 个键 · ${formatBytes(bytes)}`,
    none: '没有。',
  },
});
