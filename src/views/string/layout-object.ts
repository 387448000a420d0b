import type { EmbstrWindow, IntWindow } from '@keyscope/engine/types/string/trace';
import { EMBSTR_LIMIT } from '@keyscope/engine/types/string/string';
import { largestThatFits, paragraph } from '../kit/arrange.ts';
import { figure } from '../kit/format.ts';
import { BRACKET_ROOM, moved, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { touchedBy } from './activity.ts';
import { gridsFor, layoutMemory, type Span } from './memory.ts';
import { contentSpans, objectSpans, sdsHeaderSpans, slackOf, terminator } from './spans.ts';

const CACHE_LINE = 64;
const EMBEDDED_HEADER = 3;

/** One allocation under its heading, with a sentence beneath unless it is one of a stack. */
function allocationScene(spans: readonly Span[], heading: string, remark: string, pane: Pane): Scene {
  return largestThatFits(pane, gridsFor(pane.width), (grid) => {
    const width = grid.columns * grid.cellWidth;
    const memory = layoutMemory(spans, grid);
    const words = paragraph('remark', remark, { x: 0, y: BRACKET_ROOM + memory.height + 14 }, width);
    const remarks = pane.stacked ? [] : words.marks;
    const bracket: Mark = {
      kind: 'bracket',
      id: 'object',
      x: 0,
      y: BRACKET_ROOM,
      width,
      side: 'above',
      label: heading,
      part: 'object',
    };
    const marks = [bracket, ...moved(memory.marks, 0, BRACKET_ROOM), ...remarks];
    return {
      marks: moved(marks, (pane.width - width) / 2, 0),
      height: BRACKET_ROOM + memory.height + (pane.stacked ? 0 : 14 + words.height),
    };
  });
}

function heading(bytes: number, say: Pane['say']): string {
  return say(`one allocation of ${figure(bytes)} bytes`, `一次内存分配，${figure(bytes)} 字节`);
}

export function layoutInt(moment: Moment<IntWindow>, pane: Pane): Scene {
  const { say } = pane;
  const subject = moment.subject!;
  const pointer = {
    label: moment.window.digits,
    note: say('64-bit integer', '64 位整数'),
    title: say('ptr holds the value', 'ptr 里就是值'),
    tone: 'payload',
    part: 'pointer value',
    state: touchedBy(moment)?.state,
  } as const;
  const remark = say(
    'The field that would point to a string holds the number itself. The digits are made only when someone reads it.',
    '本该指向字符串的字段直接存放整数，只有被读取时才转成数字字符。',
  );
  return allocationScene(objectSpans(subject, pointer, [], say), heading(subject.objectBytes, say), remark, pane);
}

export function layoutEmbstr(moment: Moment<EmbstrWindow>, pane: Pane): Scene {
  const { say } = pane;
  const { bytes } = moment.window;
  const subject = moment.subject!;
  const { key, objectBytes } = subject;
  const capacity = bytes.length + slackOf(subject, EMBEDDED_HEADER + bytes.length + 1);
  const embedded = [
    ...sdsHeaderSpans(EMBEDDED_HEADER, bytes.length, capacity, say),
    ...contentSpans(bytes, 0, touchedBy(moment), say('value', '值')),
    terminator('value', say),
  ];
  const free = pane.stacked ? 0 : Math.max(0, CACHE_LINE - objectBytes);
  const restOfLine: Span = {
    id: 'line',
    size: free,
    tone: 'spare',
    state: 'faint',
    part: 'line',
    title: say('rest of a 64-byte cache line', '64 字节缓存行的其余部分'),
  };
  const spans = [
    ...objectSpans(
      subject,
      { label: say('→ value', '→ 值'), note: say('in this allocation', '就在这块内存里') },
      embedded,
      say,
    ),
    restOfLine,
  ];
  const sum = `${key.length} + ${bytes.length} = ${key.length + bytes.length}`;
  const remark = say(
    `Key and value share the object while they add up to at most ${EMBSTR_LIMIT} bytes. Here ${sum}.`,
    `键名和值合计不超过 ${EMBSTR_LIMIT} 字节时，就和对象放在一起。这里是 ${sum}。`,
  );
  return allocationScene(spans, heading(objectBytes, say), remark, pane);
}
