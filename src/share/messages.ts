import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    share: 'Share',
    why: 'The link carries your commands and the random seed, so whoever opens it sees the same structures. No server is involved.',
    link: 'Link',
    embed: 'Embed in a page',
    embedHint: 'Shows only the picture and the console, and stores nothing.',
    copy: 'Copy',
    copied: 'Copied',
    tooMuch:
      'This workspace is too much for a link. Send it as a file: dropped on Keyscope, it opens with its history.',
    download: 'Download the file',
    sharedName: 'Shared',
    theLink: 'The link',
    unreadable: {
      damaged: 'This link is damaged or cut short. Ask for it again, or for the workspace as a file.',
      newer: 'This link was made by a newer Keyscope. Reload the page to get it.',
    },
    toSandbox: 'Go to the sandbox',
    openInFull: 'Open in Keyscope',
  },
  zh: {
    share: '分享',
    why: '链接里带着你的命令和随机种子，打开的人会看到完全相同的结构，不经过任何服务器。',
    link: '链接',
    embed: '嵌入网页',
    embedHint: '只显示结构图和控制台，不保存任何内容。',
    copy: '复制',
    copied: '已复制',
    tooMuch: '这个工作区太大，放不进链接。请改用文件：把它拖到 Keyscope 页面上，就能连同历史一起打开。',
    download: '下载文件',
    sharedName: '分享',
    theLink: '这个链接',
    unreadable: {
      damaged: '这个链接已损坏或不完整。请让对方重新发送，或改发工作区文件。',
      newer: '这个链接由更新版本的 Keyscope 生成，请刷新页面以获取新版本。',
    },
    toSandbox: '前往沙盒',
    openInFull: '在 Keyscope 中打开',
  },
});
