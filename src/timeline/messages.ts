import { formatCount } from '../i18n/format.ts';
import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    timeline: 'Time line',
    undo: 'Undo',
    redo: 'Redo',
    place: (done: number, steps: number) => `Step ${formatCount(done)} of ${formatCount(steps)}`,
    history: 'History',
    historyWhy:
      'Every client’s steps, in order. Pick one to go back to it; nothing is dropped until you run something new.',
    start: 'The start',
    replay: 'Replay its animation',
    earlier: 'From an earlier release or a skipped replay, as text only',
    events: { connect: 'connected', disconnect: 'disconnected', release: 'Ctrl+C', clear: 'cleared its transcript' },
    skipped: (time: string) => `the clock skipped ${time}`,
  },
  zh: {
    timeline: '时间线',
    undo: '撤销',
    redo: '重做',
    place: (done, steps) => `第 ${formatCount(done)} 步，共 ${formatCount(steps)} 步`,
    history: '历史',
    historyWhy: '所有客户端的操作，按顺序排列。选择一步即可回到那时；在你执行新命令之前，后面的步骤都会保留。',
    start: '起点',
    replay: '重放动画',
    earlier: '来自较早的版本或未重放的历史，仅保留文本',
    events: { connect: '已连接', disconnect: '已断开', release: 'Ctrl+C', clear: '清空了控制台' },
    skipped: (time) => `时钟快进了 ${time}`,
  },
});
