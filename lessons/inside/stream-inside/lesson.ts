import { gives, goal, hasLength, heard, onKey, type Check, type Lesson } from '../../kit/index.ts';

const SMALL_NODES = 'CONFIG SET stream-node-max-entries 4';

function hasListpacks(count: number): Check {
  return onKey('fridge', async (_, probe) => {
    const found = (await probe.ask('XINFO STREAM fridge')).field('radix-tree-keys').number;
    return found === count ? undefined : { en: `it has ${found} listpacks`, zh: `现在有 ${found} 个 listpack` };
  });
}

export const lesson: Lesson = {
  steps: [
    {
      id: 'master',
      setUp: SMALL_NODES,
      goals: [goal({ en: '`fridge` has two readings', zh: '`fridge` 里有两条读数' }, hasLength('fridge', 2))],
      solution: 'XADD fridge 1000-0 temp 4 door shut\nXADD fridge 1010-0 temp 5 door shut',
    },
    {
      id: 'fields',
      look: 'fridge',
      predict: {
        question: {
          en: 'The last reading cost 16 bytes. This one has the same fields in the other order. What does it cost?',
          zh: '上一条读数占 16 字节。这一条字段相同，只是顺序反了，它会占多少？',
        },
        options: [
          { en: '16 bytes again', zh: '还是 16 字节' },
          { en: 'Nearly twice as much', zh: '将近两倍' },
          { en: 'A whole new listpack', zh: '要新建一个 listpack' },
        ],
        answer: 1,
        run: 'XADD fridge 1020-0 door shut temp 5\nMEMORY USAGE fridge',
        shows: '361',
      },
    },
    {
      id: 'tree',
      fresh: true,
      setUp: `${SMALL_NODES}\nREPEAT 10..21 XADD fridge {i*100}-0 temp 4 door shut`,
      look: 'fridge',
      goals: [
        goal(
          { en: 'Read just the entries from 1600 to 1700', zh: '只读出 1600 到 1700 之间的消息' },
          heard(
            ({ items }) =>
              items
                .map(({ list }) => list[0])
                .sort()
                .join() === '1600-0,1700-0',
          ),
        ),
      ],
      hints: [
        {
          en: 'The start is 1600 and the end is 1700. Both ends are included.',
          zh: '起点写 1600，终点写 1700，两端都包含在内。',
        },
      ],
      solution: 'XRANGE fridge 1600 1700',
    },
    {
      id: 'delete',
      look: 'fridge',
      predict: {
        question: {
          en: 'One of the twelve readings is deleted. What does `fridge` take afterwards?',
          zh: '删掉十二条读数中的一条之后，`fridge` 占多少内存？',
        },
        options: [
          { en: 'About 660 bytes', zh: '大约 660 字节' },
          { en: 'Still 679', zh: '还是 679 字节' },
          { en: 'About 620: a twelfth less', zh: '大约 620 字节，少了十二分之一' },
        ],
        answer: 1,
        run: 'XDEL fridge 1500-0\nMEMORY USAGE fridge',
        shows: '679',
      },
      goals: [
        goal(
          { en: '`fridge` has eight readings in two listpacks', zh: '`fridge` 剩下八条读数、两个 listpack' },
          hasListpacks(2),
          hasLength('fridge', 8),
        ),
      ],
      hints: [
        {
          en: 'The other entries in that listpack are 1400-0, 1600-0 and 1700-0. `XDEL` takes several ids.',
          zh: '这个 listpack 里还有 1400-0、1600-0 和 1700-0。`XDEL` 一次可以带多个 ID。',
        },
      ],
      solution: 'XDEL fridge 1400-0 1600-0 1700-0',
    },
    {
      id: 'trim',
      look: 'fridge',
      goals: [
        goal(
          {
            en: 'Only the newest listpack is left, with its four readings',
            zh: '只剩最新的那个 listpack 和其中的四条读数',
          },
          hasListpacks(1),
          hasLength('fridge', 4),
        ),
      ],
      solution: 'XTRIM fridge MAXLEN ~ 3',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'REPEAT 1000 XADD fridge {i}-0 temp 4 door shut',
      look: 'fridge',
      goals: [
        goal(
          {
            en: '`fridge` has as few listpacks as it can, with every reading from 451-0 on',
            zh: '`fridge` 的 listpack 数量降到最少，451-0 及之后的读数都还在',
          },
          gives('XRANGE fridge 451 +', ({ items }) => items.length === 550, {
            en: 'some are missing; from 451-0 on it has',
            zh: '有读数丢了，451-0 之后现在是',
          }),
          hasListpacks(6),
        ),
        goal(
          {
            en: "It starts at a listpack's first entry, with no reading lost that freed nothing",
            zh: '它从某个 listpack 的第一条消息开始，没有白删任何一条读数',
          },
          gives('XRANGE fridge - + COUNT 1', ({ list }) => list[0] === '401-0', {
            en: 'the oldest reading',
            zh: '最旧的读数',
          }),
          hasLength('fridge', 600),
        ),
      ],
      hints: [
        {
          en: 'Reading 451-0 shares its listpack with 401-0 to 500-0. Deleting any of those frees nothing.',
          zh: '451-0 所在的 listpack 装着 401-0 到 500-0，删其中任何一条都省不下内存。',
        },
        {
          en: "Trim by `MINID`, and let Redis stop at a listpack's edge.",
          zh: '按 `MINID` 裁剪，并让 Redis 在 listpack 的边界处停下。',
        },
      ],
      solution: 'XTRIM fridge MINID ~ 451',
      otherRoute: 'XTRIM fridge MAXLEN 600',
      mistake: 'XTRIM fridge MINID 451',
    },
  ],
};
