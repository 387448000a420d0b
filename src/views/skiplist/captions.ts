import { formatDouble } from '@keyscope/engine/base/double';
import type { Text } from '@keyscope/engine/base/text';
import type { CutPreview } from '@keyscope/engine/structures/skiplist-cut';
import type { PlacedPreview, SkiplistEvent } from '@keyscope/engine/structures/skiplist-trace';
import type { PackedZsetEvent } from '@keyscope/engine/types/zset/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';
import { sameMember } from './activity.ts';
import { comparison, sought } from './wording.ts';

/** Why a level cannot be followed any further. */
function obstacle(blocker: PlacedPreview | undefined, cut: CutPreview, level: number): Text {
  if (!blocker) return { en: `Level ${level + 1} ends here`, zh: `第 ${level + 1} 层到此为止` };
  const name = quote(blocker.member);
  if (cut.by === 'rank' && blocker.position === cut.value + 1)
    return {
      en: `Next on level ${level + 1} is ${name}, at that very rank`,
      zh: `第 ${level + 1} 层的下一个是${name}，正是这个排名`,
    };
  if (cut.by === 'entry' && sameMember(blocker.member, cut.member) && blocker.score === cut.value)
    return { en: `Next on level ${level + 1} is ${name} itself`, zh: `第 ${level + 1} 层的下一个就是${name}本身` };
  return {
    en: `Next on level ${level + 1} is ${name}, which is too far (${comparison(blocker, cut)})`,
    zh: `第 ${level + 1} 层的下一个是${name}，走过头了（${comparison(blocker, cut)}）`,
  };
}

export const captions: Captions<SkiplistEvent | PackedZsetEvent> = {
  'skiplist.search': ({ cut, level }) => ({
    en: `Look for ${sought(cut).en}, starting from the head on the top level, ${level + 1}.`,
    zh: `查找${sought(cut).zh}：从头节点的最高层（第 ${level + 1} 层）出发。`,
  }),
  'skiplist.right': ({ cut, level, span, position, reached }) => {
    const why = comparison({ ...reached, position }, cut);
    return {
      en: `${why}, so go right to ${quote(reached.member)} on level ${level + 1}${span > 1 ? `, skipping ${counted(span - 1, 'member')} unread` : ''}.`,
      zh: `${why}，在第 ${level + 1} 层向右走到${quote(reached.member)}${span > 1 ? `，直接跳过 ${figure(span - 1)} 个成员` : ''}。`,
    };
  },
  'skiplist.down': ({ cut, level, blocker }) => ({
    en: `${obstacle(blocker, cut, level + 1).en}: go down to level ${level + 1}.`,
    zh: `${obstacle(blocker, cut, level + 1).zh}：下到第 ${level + 1} 层。`,
  }),
  'skiplist.stop': ({ cut, blocker, position }) => ({
    en: `${obstacle(blocker, cut, 0).en}. The search ends, with ${position === 0 ? 'no member' : counted(position, 'member')} passed.`,
    zh: `${obstacle(blocker, cut, 0).zh}。查找结束，${position === 0 ? '没有越过任何成员' : `共越过 ${figure(position)} 个成员`}。`,
  }),
  'skiplist.flip': ({ member, height, grows }) =>
    grows
      ? {
          en: `Flip a coin that wins one time in four. It wins: the tower of ${quote(member)} grows to ${height + 1} levels.`,
          zh: `抛一枚胜率为 1/4 的硬币：赢了，${quote(member)}长到 ${height + 1} 层。`,
        }
      : {
          en: `Flip a coin that wins one time in four. It loses: the tower of ${quote(member)} stays ${counted(height, 'level')} high.`,
          zh: `抛一枚胜率为 1/4 的硬币：输了，${quote(member)}的层数定为 ${height}。`,
        },
  'skiplist.insert': ({ member, height, position }) => ({
    en: `Splice ${quote(member)} in at rank ${figure(position - 1)}: it takes over ${counted(height, 'link')}, and each link passing above now spans one more.`,
    zh: `把${quote(member)}接入排名 ${figure(position - 1)} 处：改写 ${height} 层的指针，从它上方越过的指针跨度加一。`,
  }),
  'skiplist.append': ({ member, height }) => ({
    en: `${quote(member)} leaves the listpack, gets a tower of ${counted(height, 'level')} by coin flips, and joins the dict.`,
    zh: `${quote(member)}离开 listpack，抛硬币得到 ${height} 层，同时加入 dict。`,
  }),
  'skiplist.remove': ({ member, height }) => ({
    en: `Take ${quote(member)} out: ${height === 1 ? 'the link to it now leads' : `the ${height} links to it now lead`} past it, and each link above spans one less.`,
    zh: `摘下${quote(member)}：它所在 ${height} 层的指针改为绕过它，更高层的指针跨度减一。`,
  }),
  'skiplist.rescore': ({ member, from, to, stays }) => {
    const change = `${formatDouble(from)} → ${formatDouble(to)}`;
    return stays
      ? {
          en: `${quote(member)}: ${change}. That is still between its neighbours, so only the score is written.`,
          zh: `${quote(member)}：${change}。仍在前后两个节点之间，只需改写分数。`,
        }
      : {
          en: `${quote(member)}: ${change}. That reaches or passes a neighbour, so the node is taken out and put in again.`,
          zh: `${quote(member)}：${change}。追平或越过了相邻节点，需要先摘下再重新插入。`,
        };
  },
  'skiplist.rank': ({ member, position }) => ({
    en: `The spans add up to ${figure(position - 1)}: that many members come before ${quote(member)}, so that is its rank from the lowest score.`,
    zh: `路径上的跨度之和是 ${figure(position - 1)}：${quote(member)}之前有这么多成员，这就是它从低到高的排名。`,
  }),
  'skiplist.walk': ({ position, count, backwards }) => ({
    en: `From rank ${figure(position - 1)}, read ${counted(count, 'member')} along ${backwards ? 'the backward links' : 'the bottom level'}.`,
    zh: `从排名 ${figure(position - 1)} 开始，沿${backwards ? '后退指针' : '最底层'}读取 ${figure(count)} 个成员。`,
  }),
  'skiplist.count': ({ count }) => ({
    en: `The two searches ended ${counted(count, 'position')} apart. That is the count, with no need to visit the members between.`,
    zh: `两次查找的终点相差 ${figure(count)} 个位置，这就是结果，无需逐个访问中间的成员。`,
  }),
  'zset.scan': ({ cut, passed, backwards }) => ({
    en: `The pairs are in order of score. ${passed === 0 ? 'Look no further than' : `Walk past ${figure(passed)} of them from`} the ${backwards ? 'tail' : 'head'} to find ${sought(cut).en}.`,
    zh: `成员按分数排列。从${backwards ? '尾部' : '头部'}${passed === 0 ? '直接' : `走过 ${figure(passed)} 个成员，`}找到${sought(cut).zh}。`,
  }),
  'zset.read': ({ offset, count, backwards }) => ({
    en: `From byte ${figure(offset)}, read ${counted(count, 'member')} towards the ${backwards ? 'head' : 'tail'}.`,
    zh: `从偏移 ${figure(offset)} 开始，向${backwards ? '头部' : '尾部'}读取 ${figure(count)} 个成员。`,
  }),
};

export const highlights: Highlights<SkiplistEvent> = ['skiplist.insert', 'skiplist.remove', 'skiplist.rank'];
