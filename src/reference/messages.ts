import { counted } from '../i18n/format.ts';
import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    title: 'Commands',
    search: 'Search by name or by what it does',
    found: (count: number) => counted(count, 'command'),
    unknown: (name: string) => `There is no command called \`${name}\`.`,
    all: 'All commands',
    complexity: 'Complexity',
    since: 'Since',
    flags: 'Flags',
    deprecated: (since: string, use: string) => `Deprecated since ${since}. Use \`${use}\` instead.`,
    example: 'Example',
    run: 'Run the example',
    subcommands: 'Subcommands',
    related: (group: string) => `More in ${group}`,
    invitation: 'Run a command’s example to see what it does inside Redis.',
    ownData: 'Each example starts on an empty database of its own. Your sandbox is left as it is.',
  },
  zh: {
    title: '命令',
    search: '按名称或用途搜索',
    found: (count) => `${count} 条命令`,
    unknown: (name) => `没有名为 \`${name}\` 的命令。`,
    all: '全部命令',
    complexity: '复杂度',
    since: '起始版本',
    flags: '标志',
    deprecated: (since, use) => `自 ${since} 起弃用，请改用 \`${use}\`。`,
    example: '示例',
    run: '运行示例',
    subcommands: '子命令',
    related: (group) => `同类命令：${group}`,
    invitation: '运行一条命令的示例，看看它在 Redis 内部做了什么。',
    ownData: '每个示例都在独立的空数据库中运行，不会影响沙盒里的数据。',
  },
});
