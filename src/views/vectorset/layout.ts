/** A row for each level and a column for each element, ordered by similarity, so that a search moves right and down. */
import type { GraphNode, VectorsetWindow } from '@keyscope/engine/types/vectorset/trace';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Arrow, Label, Mark, Point, Scene } from '../kit/marks.ts';
import { quote, show } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { activityOf, type Activity, type Stop } from './activity.ts';

const GUTTER = 44;
const RIGHT_MARGIN = 26;
const NARROWEST_COLUMN = 22;
const NAME_WIDTH = 76;
const LINE = 15;
const TOP = 22;
const RADIUS = 6;
/** A level with more links than this shows only those of the element in hand. */
const MOST_LINKS = 110;

interface Grid {
  readonly columns: readonly GraphNode[];
  readonly pitch: number;
  readonly levels: number;
  readonly rowHeight: number;
  /** Names take turns on this many lines. */
  readonly nameLines: number;
  x(node: number): number | undefined;
  y(level: number): number;
}

function gridOf({ nodes, centre }: VectorsetWindow, { width, height }: Pane): Grid {
  const room = width - GUTTER - RIGHT_MARGIN;
  const columns = nodes
    .slice(0, Math.floor(room / NARROWEST_COLUMN))
    .sort((a, b) => Number(a.id === centre) - Number(b.id === centre) || a.score - b.score);
  const pitch = room / Math.max(1, columns.length);
  const levels = Math.max(1, ...columns.map((node) => node.levels.length));
  const nameLines = Math.ceil(NAME_WIDTH / pitch);
  const rowHeight = clamp((height - TOP - (nameLines + 3) * LINE) / levels, 26, 96);
  const places = new Map(columns.map(({ id }, i) => [id, GUTTER + (i + 0.5) * pitch]));
  return {
    columns,
    pitch,
    levels,
    rowHeight,
    nameLines,
    x: (node) => places.get(node),
    y: (level) => TOP + (levels - level) * rowHeight,
  };
}

function note(id: string, text: string, at: Point): Label {
  return { kind: 'text', id, text, ...at, size: 11, style: 'note' };
}

/** Nothing if either end has no column. An arc bows upwards, higher the longer it is. */
function arc(grid: Grid, id: string, a: Stop, b: Stop): Arrow[] {
  const [fromX, toX] = [grid.x(a.node), grid.x(b.node)];
  if (fromX === undefined || toX === undefined) return [];
  const from = { x: fromX, y: grid.y(a.level) + (a.level === b.level ? -RADIUS : RADIUS) };
  const reach = Math.abs(toX - fromX) / (grid.pitch * grid.columns.length);
  const bend = Math.sign(toX - fromX) * (grid.rowHeight - 2 * RADIUS - 2) * Math.sqrt(reach);
  return [{ kind: 'arrow', id, from, to: { x: toX, y: grid.y(b.level) - RADIUS }, bend }];
}

function links(grid: Grid, level: number, inHand: number | undefined): Mark[] {
  const all = grid.columns.flatMap(({ id: node, levels }) =>
    (levels.at(level)?.links ?? [])
      .filter((other) => other > node)
      .flatMap((other) =>
        arc(grid, `link:${level}:${node}:${other}`, { node, level }, { node: other, level }).map((arrow): Arrow => ({
          ...arrow,
          headless: true,
          tone: 'link',
          part: 'link',
          state: inHand === node || inHand === other ? undefined : 'faint',
        })),
      ),
  );
  return all.length > MOST_LINKS ? all.filter(({ state }) => state !== 'faint') : all;
}

function detailOf(
  { name, score, components, levels, attributes }: GraphNode,
  { dimension }: VectorsetWindow,
  { say }: Pane,
): string {
  const values = components.map((value) => Number(value.toPrecision(3))).join(', ');
  const degrees = levels.map(({ degree }) => degree).join(' / ');
  return [
    show(name),
    `[${values}${components.length < dimension ? ', …' : ''}]`,
    say(`Similarity ${score.toFixed(4)}`, `相似度 ${score.toFixed(4)}`),
    say(`Links from level 0 up: ${degrees}`, `从第 0 层起各层的连接数：${degrees}`),
    ...(attributes ? [show(attributes)] : []),
  ].join('\n');
}

function column(
  node: GraphNode,
  i: number,
  grid: Grid,
  window: VectorsetWindow,
  activity: Activity,
  pane: Pane,
): Mark[] {
  const { id, levels, name, score } = node;
  const x = grid.x(id)!;
  const about = { detail: detailOf(node, window, pane), opens: { open: id } };
  const dots = levels.map((_, level): Mark => {
    const isEntry = id === window.entry && level === levels.length - 1;
    const part = `node${isEntry ? ' entry' : ''}${level === 0 && activity.results.includes(id) ? ' result' : ''}`;
    const state = activity.stateOf({ node: id, level });
    return {
      kind: 'dot',
      id: `node:${id}:${level}`,
      ...about,
      part,
      state,
      tone: isEntry ? 'header' : 'payload',
      x,
      y: grid.y(level),
      radius: RADIUS,
    };
  });
  const tower: Mark = {
    kind: 'arrow',
    id: `tower:${id}`,
    headless: true,
    dashed: true,
    state: 'faint',
    from: { x, y: grid.y(0) },
    to: { x, y: grid.y(levels.length - 1) },
  };
  const scoreText = score.toFixed(2).replace(/^0/, '').replace('1.00', '1.0');
  const nameY = grid.y(0) + (2.2 + (i % grid.nameLines)) * LINE;
  const state = activity.results.length > 0 && !activity.results.includes(id) ? 'faint' : undefined;
  return [
    ...(levels.length > 1 ? [tower] : []),
    ...dots,
    { ...note(`score:${id}`, scoreText, { x, y: grid.y(0) + 1.2 * LINE }), part: 'score', anchor: 'middle', size: 10 },
    {
      kind: 'text',
      id: `name:${id}`,
      ...about,
      state,
      text: show(name),
      x,
      y: nameY,
      anchor: 'middle',
      style: 'data',
      size: 11,
      maxWidth: Math.min(grid.pitch * grid.nameLines, grid.pitch + 2 * RIGHT_MARGIN) - 4,
    },
  ];
}

function axisTitle({ nodes, centre }: VectorsetWindow, { say }: Pane): string {
  const name = nodes.find(({ id }) => id === centre)?.name;
  return name
    ? say(`more like ${quote(name)} →`, `越往右越像${quote(name)} →`)
    : say('more like the query →', '越往右越像查询向量 →');
}

export function layoutVectorset(moment: Moment<VectorsetWindow>, pane: Pane): Scene {
  const { window } = moment;
  const grid = gridOf(window, pane);
  const activity = activityOf(moment);
  const { standing, route } = activity;
  const rows = Array.from({ length: grid.levels }, (_, level) => [
    ...links(grid, level, standing?.level === level ? standing.node : window.centre),
    {
      ...note(`level:${level}`, pane.say(`level ${level}`, `第 ${level} 层`), { x: 0, y: grid.y(level) }),
      part: 'level',
    },
  ]);
  const legs = route.flatMap(({ from, to, state }, i) =>
    arc(grid, `leg:${i}`, from, to).map((arrow) => ({ ...arrow, state, part: 'route' })),
  );
  const marks: Mark[] = [
    {
      ...note('axis', axisTitle(window, pane), { x: pane.width, y: 8 }),
      anchor: 'end',
      part: 'score',
      maxWidth: pane.width,
    },
    ...rows.flat(),
    ...grid.columns.flatMap((node, i) => column(node, i, grid, window, activity, pane)),
    ...legs,
  ];
  const bottom = grid.y(0) + (grid.nameLines + 2.4) * LINE;
  const shown = grid.columns.length;
  if (shown < window.size) {
    const text = pane.say(
      `Showing ${shown} of ${counted(window.size, 'element')}`,
      `共 ${figure(window.size)} 个元素，画出其中 ${shown} 个`,
    );
    marks.push({ ...note('shown', text, { x: pane.width / 2, y: bottom }), anchor: 'middle' });
  }
  return { marks, height: bottom + LINE / 2 };
}
