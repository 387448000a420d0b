import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    clock: 'Server clock',
    pause: 'Pause the clock',
    resume: 'Start the clock',
    resumeFromPast: 'Start the clock from here, dropping the undone steps',
    options: 'Clock speed and skips',
    speed: 'Speed',
    speeds: { 1: 'Real time', 10: '10 times as fast', 60: 'A minute a second' },
    skipAhead: 'Skip ahead',
    skip: { s: 'Skip a second', m: 'Skip a minute', h: 'Skip an hour', d: 'Skip a day' },
    skipAny: 'Skip any amount…',
    skipWhy: 'Keys expire and blocked clients time out as if the time had really passed.',
    amount: 'How long',
    amountHint: 'Such as 500ms, 90s, 1h 30m or 7d; at most 100 years.',
  },
  zh: {
    clock: '服务器时钟',
    pause: '暂停时钟',
    resume: '启动时钟',
    resumeFromPast: '从这里启动时钟，并丢弃已撤销的步骤',
    options: '时钟速度与快进',
    speed: '速度',
    speeds: { 1: '真实速度', 10: '10 倍速', 60: '每秒一分钟' },
    skipAhead: '快进',
    skip: { s: '快进一秒', m: '快进一分钟', h: '快进一小时', d: '快进一天' },
    skipAny: '快进任意时长…',
    skipWhy: '键会过期，阻塞的客户端会超时，就像时间真的过去了一样。',
    amount: '时长',
    amountHint: '例如 500ms、90s、1h 30m 或 7天；最多 100 年。',
  },
});
