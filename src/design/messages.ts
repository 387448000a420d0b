import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: { close: 'Close', notice: 'Notice' },
  zh: { close: '关闭', notice: '通知' },
});
