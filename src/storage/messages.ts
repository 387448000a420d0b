import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    notSaved: 'Your work is not being saved: the browser’s storage is full or switched off.',
    progressNotSaved: 'Your lesson progress is not being saved: the browser’s storage is full or switched off.',
    export: 'Export',
    unreadable: {
      newer: 'A workspace here was saved by a newer Keyscope. It has been left untouched.',
      damaged: 'A saved workspace is damaged and cannot be opened. It has been left untouched.',
    },
    download: 'Download it',
    lessonInUse: 'This is open in another tab, so what you type here is not saved.',
  },
  zh: {
    notSaved: '你的内容没有保存：浏览器存储已满或被禁用。',
    progressNotSaved: '你的课程进度没有保存：浏览器存储已满或被禁用。',
    export: '导出',
    unreadable: {
      newer: '有一个工作区由更新版本的 Keyscope 保存，已原样保留。',
      damaged: '有一个已保存的工作区损坏，无法打开，已原样保留。',
    },
    download: '下载',
    lessonInUse: '这个页面已在另一个标签页打开，你在这里输入的内容不会保存。',
  },
});
