import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'The raffle that one person won twice', zh: '年会抽奖，有人中了两次' },
  summary: {
    en: 'Draw at random with and without putting the ticket back, and recover the winners when the laptop dies mid-draw.',
    zh: '有放回和无放回的随机抽取有什么区别？抽到一半电脑死机，中奖名单又怎么找回来？',
  },
  minutes: 6,
  keywords: 'SPOP SRANDMEMBER SMOVE COPY SDIFF random raffle lottery draw 抽奖 随机 年会 不重复',
};
