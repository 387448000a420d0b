import { formatDouble } from '@keyscope/engine/base/double';
import type { ScoredPreview } from '@keyscope/engine/structures/skiplist-trace';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Cell, Mark, Point, State } from '../kit/marks.ts';
import { show, textWidth } from '../kit/text.ts';
import { sameMember } from './activity.ts';
import type { Column, Gap } from './columns.ts';
import { isOnPath } from './path.ts';
import { baseWidth, levelY, towerWidth, type Stage } from './stage.ts';
import { briefly } from './wording.ts';

const RANK_DROP = 11;

const LOOSE_STATES = { growing: 'written', moving: 'faint', freed: 'freed' } as const;

function stateOf({ tower, fate }: Column, { activity }: Stage): State | undefined {
  const { written, answer, lookup, search } = activity;
  if (fate) return LOOSE_STATES[fate];
  if (tower.position === 0) return undefined;
  if (tower.position === written) return 'written';
  if (answer) return tower.position >= answer.first && tower.position <= answer.last ? 'read' : undefined;
  return !search && lookup && sameMember(lookup.key, tower.member) ? 'read' : undefined;
}

function detailOf({ tower, fate }: Column, { say }: Stage): string {
  const { member, score, position, spans } = tower;
  if (position === 0) {
    return say(
      'Header\nHolds no member. It has all 32 levels; those in use are drawn.',
      '头节点\n不存放成员。它有全部 32 层，这里只画出用到的层。',
    );
  }
  const facts = say(
    `score ${formatDouble(score)}, ${counted(spans.length, 'level')} high`,
    `分数 ${formatDouble(score)}，高 ${spans.length} 层`,
  );
  return `${show(member)}\n${facts}${fate ? '' : say(`, rank ${figure(position - 1)}`, `，排名 ${figure(position - 1)}`)}`;
}

/** A member with its score, centred on `x`. */
export function memberCell(
  id: string,
  { member, score }: ScoredPreview,
  x: number,
  y: number,
  width: number,
  height: number,
): Cell {
  const label = show(member);
  const size = clamp(Math.min(height * 0.33, (width - 6) / textWidth(label, 1)), 10.5, 17);
  return {
    kind: 'cell',
    id,
    x: x - width / 2,
    y,
    width,
    height,
    label,
    note: formatDouble(score),
    size,
    radius: 7,
    tone: 'payload',
    part: 'node member',
  };
}

function baseMarks(column: Column, stage: Stage, origin: Point | undefined): Mark[] {
  const { id, x, tower, fate } = column;
  const { baseTop, baseHeight, say } = stage;
  const state = stateOf(column, stage);
  const cell = {
    ...memberCell(id, tower, x, baseTop, baseWidth(column), baseHeight),
    state,
    detail: detailOf(column, stage),
  };
  if (tower.position === 0) {
    const label = say('head', '头');
    const width = Math.min(column.width - 8, baseWidth({ width: stage.pitch }));
    const size = Math.min(14, (width - 5) / textWidth(label, 1));
    return [{ ...cell, x: x - width / 2, width, label, size, note: undefined, tone: 'header', part: 'header' }];
  }
  const marks: Mark[] = [{ ...cell, origin: state === 'written' ? origin : undefined }];
  if (fate) return marks;
  const text = `#${figure(tower.position - 1)}`;
  const size = Math.min(11, (column.width - 2) / textWidth(text, 1, 'sans'));
  return [
    ...marks,
    {
      kind: 'text',
      id: `${id}:rank`,
      text,
      size,
      x,
      y: baseTop + baseHeight + RANK_DROP,
      anchor: 'middle',
      style: 'note',
      state,
      part: 'rank',
    },
  ];
}

function rungMarks(column: Column, stage: Stage): Mark[] {
  const { id, tower } = column;
  const width = towerWidth(column, stage);
  const own = stateOf(column, stage);
  const detail = detailOf(column, stage);
  return tower.spans.map((_, level) => ({
    kind: 'cell',
    id: `${id}:${level}`,
    x: column.x - width / 2,
    y: levelY(stage, level) - stage.rung / 2,
    width,
    height: stage.rung,
    radius: 4,
    tone: tower.position === 0 ? 'header' : 'link',
    state: own !== undefined && own !== 'read' ? own : isOnPath(stage, tower.position, level) ? 'read' : undefined,
    part: tower.position === 0 ? 'header' : 'node tower',
    detail,
  }));
}

/** Stands behind the levels, to show that they and the member are one node. */
function shaft(column: Column, stage: Stage): Mark {
  const { id, x, tower } = column;
  const margin = Math.min(4, (stage.lane - stage.rung) / 2);
  const width = towerWidth(column, stage) + 2 * margin;
  const y = levelY(stage, tower.spans.length - 1) - stage.rung / 2 - margin;
  return {
    kind: 'cell',
    id: `${id}:shaft`,
    x: x - width / 2,
    y,
    width,
    height: stage.baseTop + 8 - y,
    radius: 4 + margin,
    tone: tower.position === 0 ? 'header' : 'payload',
    state: 'faint',
    part: 'shaft',
  };
}

export function shaftMarks(stage: Stage): Mark[] {
  return stage.columns.filter(({ thin }) => !thin).map((column) => shaft(column, stage));
}

/** One bar, down through the row of members. */
function thinTower(column: Column, stage: Stage): Mark {
  const width = towerWidth(column, stage);
  const y = levelY(stage, column.tower.spans.length - 1) - stage.rung / 2;
  return {
    kind: 'cell',
    id: column.id,
    x: column.x - width / 2,
    y,
    width,
    height: stage.baseTop + stage.baseHeight - y,
    tone: 'payload',
    state: stateOf(column, stage),
    part: 'node tower',
    detail: detailOf(column, stage),
    opens: { at: column.tower.position },
  };
}

function gapMark({ x, width, first, last, shown }: Gap, index: number, stage: Stage): Mark[] {
  const { baseTop, baseHeight, say } = stage;
  const count = last - first + 1;
  const { answer } = stage.activity;
  const state = answer && first >= answer.first && last <= answer.last ? 'read' : undefined;
  const common = { id: `gap:${index}`, state, part: 'gap' } as const;
  if (shown > 0) {
    const wordings = [
      say(`${counted(count, 'member')}, ${figure(shown)} drawn`, `${figure(count)} 个成员，画出 ${figure(shown)} 个`),
      figure(count),
      briefly(count),
    ];
    const label = wordings.find((text) => textWidth(text, 11, 'sans') <= width) ?? '';
    return [
      {
        ...common,
        kind: 'bracket',
        x: x - width / 2 + 2,
        y: baseTop + baseHeight,
        width: Math.max(1, width - 4),
        side: 'below',
        label,
      },
    ];
  }
  const label = `+${briefly(count)}`;
  return [
    {
      ...common,
      kind: 'cell',
      x: x - width / 2 - 1,
      y: baseTop + baseHeight * 0.2,
      width: width + 2,
      height: baseHeight * 0.6,
      label,
      size: Math.min(11, (width - 2.5) / textWidth(label, 1)),
      tone: 'spare',
      opens: { at: Math.round((first + last) / 2) },
      detail: say(
        `${counted(count, 'member')} not drawn\nRanks ${figure(first - 1)} to ${figure(last - 1)}. Click to go there.`,
        `省略了 ${figure(count)} 个成员\n排名 ${figure(first - 1)} 到 ${figure(last - 1)}。点击前往。`,
      ),
    },
  ];
}

/** `origin` is where a member that has just arrived flies in from. */
export function towerMarks(stage: Stage, origin?: Point): Mark[] {
  return [
    ...stage.gaps.flatMap((gap, index) => gapMark(gap, index, stage)),
    ...stage.columns.flatMap((column) =>
      column.thin ? [thinTower(column, stage)] : [...rungMarks(column, stage), ...baseMarks(column, stage, origin)],
    ),
  ];
}
