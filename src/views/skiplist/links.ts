import { counted, figure } from '../kit/format.ts';
import type { Arrow, Label, Mark, State } from '../kit/marks.ts';
import { textWidth } from '../kit/text.ts';
import { hopsSoFar } from './activity.ts';
import type { Column } from './columns.ts';
import { baseWidth, levelY, towerWidth, type Stage } from './stage.ts';
import { briefly } from './wording.ts';

/** A shorter line has no room for a head. */
const SHORTEST_ARROW = 12;

function linkState({ list, activity }: Stage, position: number, level: number, span: number): State | undefined {
  const { search, rewired, written, answer } = activity;
  const crossesFocus = position <= list.focus && (span === 0 || position + span > list.focus);
  if (rewired && level < rewired.height && (crossesFocus || position === written)) return 'written';
  if (hopsSoFar(list.path, search).some((hop) => hop.level === level && hop.position - hop.span === position)) return 'read';
  return answer && level === 0 && position >= answer.first && position < answer.last ? 'read' : undefined;
}

function levelLinks(stage: Stage, level: number): Mark[] {
  const { say, nullX, lane } = stage;
  const y = levelY(stage, level);
  const standing = stage.columns.filter(({ tower, fate }) => !fate && tower.spans.length > level);
  return standing.flatMap((column, index): Mark[] => {
    const { position, spans } = column.tower;
    const span = spans[level];
    const next: Column | undefined = standing[index + 1];
    const direct = next ? position + span === next.tower.position : span === 0;
    const from = { x: column.x + towerWidth(column, stage) / 2, y };
    const to = { x: next ? next.x - towerWidth(next, stage) / 2 - 1 : nullX, y };
    const length = to.x - from.x;
    const state = linkState(stage, position, level, span);
    const link: Arrow = {
      kind: 'arrow',
      id: `${column.id}:link:${level}`,
      from,
      to,
      tone: 'link',
      state: state ?? (direct ? undefined : 'faint'),
      dashed: !direct,
      headless: !direct || length < SHORTEST_ARROW,
      part: state === 'read' ? 'link path' : 'link',
    };
    if (!direct || span === 0 || lane < 15 || (level === 0 && !state && stage.pitch < 80)) return [link];
    const room = length + towerWidth(column, stage) * (column.thin ? 0 : 0.2) - 3;
    const text = [figure(span), briefly(span)].find((one) => textWidth(one, 9) <= room);
    if (!text) return [link];
    const size = Math.min(lane > 40 ? 13 : 11, room / textWidth(text, 1));
    const label: Label = {
      kind: 'text',
      id: `${column.id}:span:${level}`,
      text,
      x: (from.x + to.x) / 2 - (length > 40 ? 0 : 1),
      y: y - size * 0.5 - 3.5,
      size,
      anchor: 'middle',
      style: 'data',
      tone: 'length',
      state,
      part: 'span',
      detail: say(`span ${figure(span)}\nThis link advances ${counted(span, 'position')}.`, `跨度 ${figure(span)}\n沿这条指针前进 ${figure(span)} 个位置。`),
    };
    return [link, label];
  });
}

/** Each member also points at the one before it, for reading in reverse. */
function backwardLinks(stage: Stage): Mark[] {
  const y = stage.baseTop + stage.baseHeight / 2;
  return stage.columns.slice(2).flatMap((column, index): Mark[] => {
    const previous = stage.columns[index + 1];
    const neighbours = [previous, column].every(({ thin, fate }) => !thin && !fate) && column.tower.position === previous.tower.position + 1;
    const from = { x: column.x - baseWidth(column) / 2, y };
    const to = { x: previous.x + baseWidth(previous) / 2 + 1, y };
    if (!neighbours || from.x - to.x < SHORTEST_ARROW) return [];
    return [{ kind: 'arrow', id: `${column.id}:backward`, from, to, tone: 'link', state: 'faint', part: 'backward' }];
  });
}

export function linkMarks(stage: Stage, nullText: string): Mark[] {
  const size = Math.min(11, stage.lane * 0.75);
  const inUse = stage.list.towers[0].spans.length;
  const lanes = Array.from({ length: stage.levels }, (_, level): Mark[] => {
    const note = { kind: 'text', y: levelY(stage, level), style: 'note', size } as const;
    const state = stage.activity.search?.level === level && !stage.activity.rewired && !stage.activity.loose ? 'read' : undefined;
    const name: Mark = { ...note, id: `level:${level}`, text: `L${level + 1}`, x: stage.left - 3, anchor: 'end', state, part: 'level' };
    if (level >= inUse) return [name];
    return [name, { ...note, id: `null:${level}`, text: nullText, x: stage.nullX + 3, part: 'link' }, ...levelLinks(stage, level)];
  });
  return [...lanes.flat(), ...backwardLinks(stage)];
}
