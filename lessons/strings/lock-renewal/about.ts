import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'When the job outlasts the lock', zh: '活没干完，锁先过期了' },
  summary: {
    en: 'Renew a lease by hand, give the chore to a watchdog, and meet the pause that no lock can protect you from.',
    zh: '先手动续期，再交给看门狗，最后见识一次任何锁都防不住的停顿。',
  },
  minutes: 10,
  keywords: 'SET IFEQ PX PEXPIRE INCR lease watchdog Redisson fencing token GC pause 锁续期 看门狗 租约 分布式锁',
};
