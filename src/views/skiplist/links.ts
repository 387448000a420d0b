import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Arrow, Mark, State } from '../kit/marks.ts';
import { textWidth } from '../kit/text.ts';
import { hopsSoFar } from './activity.ts';
import type { Column } from './columns.ts';
import { baseWidth, levelY, towerWidth, type Stage } from './stage.ts';
import { briefly } from './wording.ts';

/** A shorter line has no room for a head. */
const SHORTEST_ARROW = 12;
const SMALLEST_SPAN_SIZE = 8.5;
const LOWEST_LABELLED_LANE = 15;
/** Every span on the bottom level is 1, which is only worth saying where there is room. */
const ROOMY_PITCH = 80;

/** One tower's link on one level. */
interface Link {
  readonly column: Column;
  readonly level: number;
  readonly position: number;
  readonly span: number;
}

function passesFocus({ list }: Stage, { position, span }: Link): boolean {
  return position <= list.focus && (span === 0 || position + span > list.focus);
}

function linkState(stage: Stage, link: Link): State | undefined {
  const { search, rewired, written, answer } = stage.activity;
  const { level, position } = link;
  if (rewired && level < rewired.height && (passesFocus(stage, link) || position === written)) return 'written';
  const hops = hopsSoFar(stage.list.path, search);
  if (hops.some((hop) => hop.level === level && hop.position - hop.span === position)) return 'read';
  return answer?.walked && level === 0 && position >= answer.first && position < answer.last ? 'read' : undefined;
}

function spanLabel(stage: Stage, link: Link, { from, to, state }: Arrow): Mark[] {
  const { column, level, span } = link;
  const { lane, pitch, say, activity } = stage;
  if (span === 0 || lane < LOWEST_LABELLED_LANE || (level === 0 && !state && pitch < ROOMY_PITCH)) return [];
  const inTheWay = stage.columns.find(
    ({ fate, tower, x }) => fate && tower.spans.length > level && x > from.x && x < to.x,
  );
  const end = inTheWay ? inTheWay.x - towerWidth(inTheWay, stage) / 2 : to.x;
  const room = end - from.x - (column.thin ? 1.5 : 3);
  const text = [figure(span), briefly(span)].find((one) => textWidth(one, SMALLEST_SPAN_SIZE) <= room);
  if (!text) return [];
  const size = Math.min(lane > 40 ? 13 : 11, room / textWidth(text, 1));
  return [
    {
      kind: 'text',
      id: `${column.id}:span:${level}`,
      text,
      x: (from.x + end) / 2,
      y: from.y - size * 0.5 - 3.5,
      size,
      anchor: 'middle',
      style: 'data',
      tone: 'length',
      state: activity.rewired && passesFocus(stage, link) ? 'written' : state,
      part: state === 'read' ? 'span path' : 'span',
      detail: say(
        `span ${figure(span)}\nThis link advances ${counted(span, 'position')}.`,
        `跨度 ${figure(span)}\n沿这条指针前进 ${figure(span)} 个位置。`,
      ),
    },
  ];
}

/** A link that lands on a tower that is left out is drawn dashed, as far as the next one that is not. */
function levelLinks(stage: Stage, level: number): Mark[] {
  const y = levelY(stage, level);
  const standing = stage.columns.filter(({ tower, fate }) => !fate && tower.spans.length > level);
  return standing.flatMap((column, index): Mark[] => {
    const link = { column, level, position: column.tower.position, span: column.tower.spans[level] };
    const next = standing.at(index + 1);
    const direct = next ? link.position + link.span === next.tower.position : link.span === 0;
    const from = { x: column.x + towerWidth(column, stage) / 2, y };
    const to = { x: next ? next.x - towerWidth(next, stage) / 2 - 1 : stage.nullX, y };
    const state = linkState(stage, link);
    const arrow: Arrow = {
      kind: 'arrow',
      id: `${column.id}:link:${level}`,
      from,
      to,
      tone: 'link',
      state: state ?? (direct ? undefined : 'faint'),
      dashed: !direct,
      headless: !direct || to.x - from.x < SHORTEST_ARROW,
      part: state === 'read' ? 'link path' : 'link',
    };
    return direct ? [arrow, ...spanLabel(stage, link, arrow)] : [arrow];
  });
}

/** Each member also points at the one before it, for reading in reverse. */
function backwardLinks(stage: Stage): Mark[] {
  const y = stage.baseTop + stage.baseHeight / 2;
  return stage.columns.slice(2).flatMap((column, index): Mark[] => {
    const previous = stage.columns[index + 1];
    const neighbours =
      [previous, column].every(({ thin, fate }) => !thin && !fate) &&
      column.tower.position === previous.tower.position + 1;
    const from = { x: column.x - baseWidth(column) / 2, y };
    const to = { x: previous.x + baseWidth(previous) / 2 + 1, y };
    if (!neighbours || from.x - to.x < SHORTEST_ARROW) return [];
    return [{ kind: 'arrow', id: `${column.id}:backward`, from, to, tone: 'link', state: 'faint', part: 'backward' }];
  });
}

export function linkMarks(stage: Stage, nullText: string): Mark[] {
  const { search, rewired, loose, answer } = stage.activity;
  const searching = rewired || loose || answer ? undefined : search?.level;
  const size = Math.min(11, stage.lane * 0.75);
  const inUse = stage.list.towers[0].spans.length;
  const lanes = Array.from({ length: stage.levels }, (_, level): Mark[] => {
    const note = { kind: 'text', y: levelY(stage, level), style: 'note', size } as const;
    const state = level === searching ? 'read' : undefined;
    const name: Mark = {
      ...note,
      id: `level:${level}`,
      text: `L${level + 1}`,
      x: stage.left - 24,
      state,
      part: 'level',
    };
    if (level >= inUse) return [name];
    const end: Mark = { ...note, id: `null:${level}`, text: nullText, x: stage.nullX + 3, part: 'link' };
    return [name, end, ...levelLinks(stage, level)];
  });
  return [...lanes.flat(), ...backwardLinks(stage)];
}
