import { counted, formatCount } from '../i18n/format.ts';
import { defineMessages } from '../i18n/index.ts';

export const messages = defineMessages({
  en: {
    live: 'Live',
    traffic: 'Traffic',
    noToken:
      'This page shows what your own application sends to Redis. Run `keyscope --redis-port 6379` and go to the address that it prints.',
    links: {
      connecting: 'Connecting…',
      down: 'Not connected. Run `keyscope --redis-port 6379`, and go to the address that it prints.',
      taken: 'Another tab has the Redis port. This one takes over when that one closes.',
      held: 'Clients are being turned away, so that none sees time change.',
    },
    listening: (port: number) => `Listening on 127.0.0.1:${port}`,
    accept: 'Accept clients again',
    answered: (count: number) => counted(count, 'command'),
    clients: 'Connected clients',
    filter: 'Filter traffic by key',
    pause: 'Pause list',
    resume: 'Resume list',
    paused: 'The list and the animation are paused. Every command is still answered.',
    sampling: {
      picture: 'The picture plays a sample of these commands. Pick one to play it.',
      list: 'Heavy traffic: the list and the picture show a sample. Every command is still answered.',
    },
    skipped: (count: number) => `${formatCount(count)} not shown`,
    waiting: (port: number) =>
      `Point any Redis client at this port, or try \`redis-cli -p ${port} ZADD board 42 ada\`. The data lives in this tab, until you close or reload it.`,
    noMatch: 'No command has used such a key yet.',
    askTitle: 'Disconnect the clients?',
    ask: (count: number) =>
      `${count === 1 ? 'A client is' : `${formatCount(count)} clients are`} connected, and would see the data go back or the clock jump. Changing time disconnects them, and turns them away until you accept them again.`,
    keep: 'Stay connected',
    disconnect: 'Disconnect and go on',
  },
  zh: {
    live: '实时',
    traffic: '流量',
    noToken: '这个页面展示你自己的应用发给 Redis 的命令。请运行 `keyscope --redis-port 6379`，然后打开它打印的地址。',
    links: {
      connecting: '正在连接…',
      down: '未连接。请运行 `keyscope --redis-port 6379`，然后打开它打印的地址。',
      taken: '另一个标签页正在使用 Redis 端口，它关闭后由本页接管。',
      held: '暂时拒绝客户端的命令，以免它们看到时间跳变。',
    },
    listening: (port) => `正在监听 127.0.0.1:${port}`,
    accept: '重新接受客户端',
    answered: (count) => `${formatCount(count)} 条命令`,
    clients: '已连接的客户端',
    filter: '按键名过滤流量',
    pause: '暂停列表',
    resume: '继续列表',
    paused: '列表和动画已暂停，每条命令仍会得到回复。',
    sampling: {
      picture: '画面只抽样播放其中一部分命令，点击某条命令即可播放它。',
      list: '流量较大：列表和画面只显示抽样，每条命令仍会得到回复。',
    },
    skipped: (count) => `${formatCount(count)} 条未显示`,
    waiting: (port) =>
      `把任意 Redis 客户端指向这个端口，或者试试 \`redis-cli -p ${port} ZADD board 42 ada\`。数据只存在于这个标签页中，关闭或刷新后即消失。`,
    noMatch: '还没有命令用到这样的键。',
    askTitle: '要断开客户端吗？',
    ask: (count) =>
      `有 ${formatCount(count)} 个客户端正连着，它们会看到数据回退或时钟跳变。改变时间会先断开它们，并在你重新接受之前拒绝它们的命令。`,
    keep: '保持连接',
    disconnect: '断开并继续',
  },
});
