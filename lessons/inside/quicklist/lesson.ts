import { gives, goal, hasLength, heard, isEncoded, takesAtMost, type Lesson } from '../../kit/index.ts';

const SMALL_NODES = 'CONFIG SET list-max-listpack-size 4\nREPEAT 12 RPUSH log e{i}';
const signIn = (user: number | string): string => `user ${user} signed in from the Hangzhou office`;
const SIGN_INS = `REPEAT 2000 RPUSH audit "${signIn('{i}')}"`;

export const lesson: Lesson = {
  steps: [
    {
      id: 'one-block',
      predict: {
        question: {
          en: 'How is a list of 600 ten-byte events stored?',
          zh: '600 条 10 字节的事件，这个列表会怎么存？',
        },
        options: [
          { en: 'A linked list of 600 nodes', zh: '600 个节点的双向链表' },
          { en: 'A quicklist, since it has over 512 items', zh: 'quicklist，因为超过了 512 个元素' },
          { en: 'One listpack', zh: '一个 listpack' },
        ],
        answer: 2,
        run: 'REPEAT 1001..1600 RPUSH log event:{i}\nOBJECT ENCODING log',
        shows: 'listpack',
      },
      goals: [goal({ en: '`log` has become a quicklist', zh: '`log` 变成 quicklist' }, isEncoded('log', 'quicklist'))],
      solution: 'REPEAT 1601..1683 RPUSH log event:{i}',
    },
    {
      id: 'back',
      look: 'log',
      goals: [
        goal(
          {
            en: '`log` is a listpack again, with at least 300 events',
            zh: '`log` 变回 listpack，且至少还有 300 条事件',
          },
          isEncoded('log', 'listpack'),
          hasLength('log', 300, 600),
        ),
      ],
      solution: 'LTRIM log 0 299',
    },
    {
      id: 'ends',
      fresh: true,
      setUp: SMALL_NODES,
      look: 'log',
      goals: [goal({ en: 'Read `e6` alone, by its position', zh: '按位置单独读出 `e6`' }, heard('e6'))],
      hints: [
        {
          en: '`LINDEX key index` counts from 0, so the sixth item has index 5.',
          zh: '`LINDEX 键 下标` 从 0 数起，第六个元素的下标是 5。',
        },
      ],
      solution: 'LINDEX log 5',
    },
    {
      id: 'split',
      look: 'log',
      goals: [
        goal(
          { en: '`late` lies between `e6` and `e7`', zh: '`late` 位于 `e6` 和 `e7` 之间' },
          gives('LRANGE log 5 7', ['e6', 'late', 'e7'], { en: 'the items at 5 to 7', zh: '下标 5 到 7 的元素' }),
        ),
      ],
      solution: 'LINSERT log AFTER e6 late',
    },
    {
      id: 'merge',
      look: 'log',
      predict: {
        question: {
          en: 'Without `late`, two neighbours hold two items each. How many nodes will the list have?',
          zh: '删掉 `late` 后，相邻两个节点各剩两个元素。列表会有几个节点？',
        },
        options: [
          { en: '4: they stay half empty', zh: '4 个：各自空着一半' },
          { en: '3: the halves join again', zh: '3 个：两半重新合并' },
        ],
        answer: 0,
        run: 'LREM log 1 late\nDEBUG OBJECT log',
        shows: 'ql_nodes:4',
      },
      goals: [
        goal(
          { en: '`fix` lies between `e10` and `e11`', zh: '`fix` 位于 `e10` 和 `e11` 之间' },
          gives('LRANGE log -4 -2', ['e10', 'fix', 'e11'], { en: 'the items near the tail', zh: '靠近表尾的元素' }),
        ),
      ],
      hints: [
        {
          en: 'Use `LINSERT` as before, with `e10` as the item to insert after.',
          zh: '还是用 `LINSERT`，插在 `e10` 后面。',
        },
      ],
      solution: 'LINSERT log AFTER e10 fix',
    },
    {
      id: 'compress',
      fresh: true,
      goals: [
        goal(
          { en: '`audit` has 2,000 lines in under 25,000 bytes', zh: '`audit` 有 2,000 行，占用不到 25,000 字节' },
          hasLength('audit', 2000),
          takesAtMost('audit', 24_999),
        ),
      ],
      solution: `CONFIG SET list-compress-depth 1\n${SIGN_INS}`,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: SIGN_INS,
      look: 'audit',
      goals: [
        goal(
          {
            en: '`audit` holds exactly its newest 1,500 lines, in order',
            zh: '`audit` 按原顺序正好保留最新的 1,500 行',
          },
          hasLength('audit', 1500),
          gives(
            'LRANGE audit 0 -1',
            Array.from({ length: 1500 }, (_, index) => signIn(index + 501)),
            { en: 'it holds', zh: '现在的内容' },
          ),
        ),
        goal(
          { en: '`audit` takes at most 25,000 bytes', zh: '`audit` 占用不超过 25,000 字节' },
          takesAtMost('audit', 25_000),
        ),
      ],
      hints: [
        {
          en: 'The newest lines are at the tail. Negative indexes count from there.',
          zh: '最新的行在表尾，负数下标就是从表尾数起的。',
        },
        {
          en: 'Trimming is not enough. Turn compression on, then have the list rebuilt.',
          zh: '光靠裁剪不够。先打开压缩，再让列表重建一次。',
        },
      ],
      solution: 'LTRIM audit -1500 -1\nCONFIG SET list-compress-depth 1\nDEBUG RELOAD',
      otherRoute: 'CONFIG SET list-compress-depth 1\nREPEAT 1500 LMOVE audit packed RIGHT LEFT\nRENAME packed audit',
      mistake: 'LTRIM audit -1500 -1\nCONFIG SET list-compress-depth 1',
    },
  ],
};
