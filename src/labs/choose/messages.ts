import { defineMessages } from '../../i18n/index.ts';

export const messages = defineMessages({
  en: {
    questions: 'Your data',
    waiting: 'Answer the questions, and the structure appears here.',
    result: 'The structure',
    use: (name: string) => `Use: ${name}`,
    avoid: 'What not to do',
    matrix: 'All the structures',
    structure: 'Structure',
    order: 'Order',
    unique: 'Unique',
    speed: 'Speed',
    memory: 'Memory',
    why: 'Good for',
  },
  zh: {
    questions: '你的数据',
    waiting: '回答完问题，这里会给出合适的结构。',
    result: '推荐的结构',
    use: (name: string) => `推荐：${name}`,
    avoid: '别这样用',
    matrix: '全部结构对照',
    structure: '结构',
    order: '顺序',
    unique: '去重',
    speed: '速度',
    memory: '内存开销',
    why: '适合',
  },
});
