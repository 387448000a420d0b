import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    notRun: (why: string) => `That was not run. Check your connection and try again. (${why})`,
    historyFull:
      'That was not run: this workspace’s history has no room for it. To go on with the same data, export a dump for Redis and open that file.',
    skipHistory: 'Open without the history',
    skipHistoryWhy: 'Your data opens sooner. Earlier commands are kept as text, and can no longer be undone.',
    stopped: 'Stopped. That command left no trace, and everything before it is kept.',
    crashed: 'The engine crashed and was restarted. Every command in the history is kept.',
  },
  zh: {
    notRun: (why) => `命令没有执行，请检查网络后重试。（${why}）`,
    historyFull: '命令没有执行：这个工作区的历史记录已经装不下了。想接着使用这些数据，请导出 RDB 文件再打开它。',
    skipHistory: '不重放历史，直接打开',
    skipHistoryWhy: '数据会更快打开。之前的命令只保留文本，不能再撤销。',
    stopped: '已停止。这条命令没有生效，之前的内容都还在。',
    crashed: '引擎崩溃后已重新启动，历史记录里的命令都还在。',
  },
});
