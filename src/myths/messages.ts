import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    title: 'True or false?',
    intro: 'Things that people say about Redis. About half are so in Redis 8.8. Guess, then let the engine settle it.',
    score: (right: number, answered: number, total: number) =>
      `${right} right of ${answered} answered, ${total} in all`,
    topics: 'Topics',
    drill: (missed: number) => `Drill the ${missed} you missed`,
    drillIntro: 'A few that caught you out. Get one right and it leaves the drill.',
    nothingMissed: 'Nothing to drill: you have no missed cards.',
    again: 'Another round',
    true: 'True',
    false: 'False',
    verdict: (isTrue: boolean, right: boolean) =>
      `${isTrue ? 'True' : 'False'}: ${right ? 'you were right.' : 'this one caught you.'}`,
    before: (right: boolean): string => (right ? 'Right last time' : 'Missed last time'),
    evidence: 'What the engine answered',
    running: 'Running…',
    sandbox: 'Open in the sandbox',
    lesson: 'Lesson:',
  },
  zh: {
    title: '是真是假？',
    intro: '这些关于 Redis 的说法你多半听过，其中大约一半在 Redis 8.8 里成立。先猜，再让引擎当场验证。',
    score: (right: number, answered: number, total: number) => `共 ${total} 题，已答 ${answered} 题，答对 ${right} 题`,
    topics: '主题',
    drill: (missed: number) => `重练 ${missed} 道错题`,
    drillIntro: '这几道你答错过。答对一道，它就会移出错题本。',
    nothingMissed: '目前没有错题。',
    again: '再来一轮',
    true: '真',
    false: '假',
    verdict: (isTrue: boolean, right: boolean) =>
      `这是${isTrue ? '真' : '假'}的，${right ? '你答对了。' : '你答错了。'}`,
    before: (right: boolean): string => (right ? '上次答对' : '上次答错'),
    evidence: '引擎的回复',
    running: '执行中…',
    sandbox: '在沙盒中打开',
    lesson: '相关课程：',
  },
});
