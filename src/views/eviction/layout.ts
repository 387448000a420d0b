import type { EvictionWindow, RankedKey } from '@keyscope/engine/server/eviction/trace';
import { POOL_SIZE } from '@keyscope/engine/server/eviction/eviction';
import { clamp } from '../../design/clamp.ts';
import { identities, paragraph } from '../kit/arrange.ts';
import { byteSize, figure } from '../kit/format.ts';
import type { Mark, Point, Rect, Scene, State } from '../kit/marks.ts';
import { quote, show } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { layoutMemory } from './memory.ts';
import { keyId, keysOf, residentsOf, type Resident } from './residents.ts';
import { ruleOf, standingOf } from './wording.ts';

const TITLE_ROOM = 22;
const GAP = 5;
const LEAST_TILE = { width: 80, height: 38 };
/** More would only be noise around the few that are sampled. */
const MOST_TILES = 48;
const SIDE_BY_SIDE_FROM = 560;

function usesPool({ ranking, policy }: EvictionWindow): boolean {
  return ranking !== 'random' && policy !== 'noeviction';
}

function title(id: string, text: string, { x, y, width }: Rect): Mark {
  return { kind: 'text', id, text, x, y: y + 8, maxWidth: width, style: 'title', size: 12, part: id };
}

function slot(area: Rect, columns: number, height: number, index: number): Rect {
  const width = (area.width + GAP) / columns - GAP;
  const x = area.x + (index % columns) * (width + GAP);
  return { x, y: area.y + TITLE_ROOM + Math.floor(index / columns) * (height + GAP), width, height };
}

/** From 0 for the safest of these keys to 1 for the likeliest to go. */
function dangerAmong(keys: readonly Resident[], { ranking }: EvictionWindow): (key: RankedKey) => number {
  const measures = keys.map((key) => key.measure).filter(Number.isFinite);
  const least = Math.min(...measures);
  const range = Math.max(...measures) - least;
  return ({ measure }) => (range > 0 ? (ranking === 'idle' ? measure - least : least + range - measure) / range : 0);
}

function keyDetail(key: Resident, window: EvictionWindow, say: Pane['say']): string {
  const { full } = standingOf(key, window);
  const facts = [
    window.ranking === 'random' ? '' : say(full.en, full.zh),
    key.bytes === undefined ? '' : byteSize(key.bytes),
  ];
  if (key.eligible === false)
    facts.push(say('safe: this policy spares keys with no TTL', '不会被淘汰：该策略不动没有 TTL 的键'));
  return `${quote(key.key)}\n${facts.filter(Boolean).join(' · ')}`;
}

function layoutKeys(
  moment: Moment<EvictionWindow>,
  area: Rect,
  say: Pane['say'],
): Scene & { places: Map<string, Point> } {
  const { window, event, history } = moment;
  const most = Math.max(3, Math.floor((area.width + GAP) / (LEAST_TILE.width + GAP)));
  const room = area.height - TITLE_ROOM + GAP;
  const keys = residentsOf(
    moment,
    Math.min(MOST_TILES, most * Math.max(2, Math.floor(room / (LEAST_TILE.height + GAP)))),
  );
  const columns = clamp(Math.ceil(Math.sqrt((keys.length * area.width) / Math.max(1, room) / 2)), 3, most);
  const rows = Math.ceil(keys.length / columns);
  const height = clamp(room / rows - GAP, LEAST_TILE.height, 54);
  const active = new Set(keysOf(moment).map(keyId));
  const lastSample = history.findLast((frame) => frame.event.kind === 'eviction.sample');
  const sampled = new Set(lastSample && keysOf(lastSample).map(keyId));
  const stateOf = (key: Resident): State | undefined => {
    if (key.evicted) return 'freed';
    if (active.has(keyId(key))) return 'read';
    if (key.eligible === false) return 'faint';
    return event.kind !== 'eviction.sample' && sampled.has(keyId(key)) ? 'visited' : undefined;
  };
  const danger = dangerAmong(keys, window);
  const places = new Map<string, Point>();
  const identify = identities();
  const marks = keys.flatMap((key, index): Mark[] => {
    const place = slot(area, columns, height, index);
    const id = identify(`key:${keyId(key)}`);
    const { brief } = standingOf(key, window);
    const spared = key.eligible === false;
    places.set(keyId(key), place);
    const tile: Mark = {
      kind: 'cell',
      id,
      ...place,
      size: height > 44 ? 14 : 12,
      tone: key.evicted ? 'spare' : 'payload',
      state: stateOf(key),
      label: show(key.key),
      note: spared ? say('no TTL', '无 TTL') : window.ranking === 'random' ? undefined : say(brief.en, brief.zh),
      part: `key${key.evicted ? ' victim' : ''}${active.has(keyId(key)) || sampled.has(keyId(key)) ? ' sample' : ''}`,
      detail: keyDetail(key, window, say),
    };
    if (spared || key.evicted || !usesPool(window) || !(danger(key) > 0)) return [tile];
    const y = place.y + height - 3;
    const to = { x: place.x + 5 + danger(key) * (place.width - 10), y };
    return [
      tile,
      { kind: 'arrow', id, from: { x: place.x + 5, y }, to, headless: true, tone: 'length', part: 'key rank' },
    ];
  });
  const shown = keys.filter((key) => !key.evicted).length;
  const all = figure(window.keyCount);
  const heading =
    shown < window.keyCount
      ? say(`Keys: ${shown} of ${all} shown`, `键：共 ${all} 个，显示 ${shown} 个`)
      : say(`Keys: ${all}`, `键：${all} 个`);
  return {
    marks: [title('key', `${heading} · ${window.policy}`, area), ...marks],
    places,
    height: TITLE_ROOM + rows * (height + GAP),
  };
}

/** The best victim comes first, and new candidates fly in from their keys. */
function layoutPool(
  { window, event }: Moment<EvictionWindow>,
  area: Rect,
  places: Map<string, Point>,
  say: Pane['say'],
): Scene {
  const columns = area.width > 300 && area.x === 0 ? 4 : 2;
  const rows = POOL_SIZE / columns;
  const height = clamp((area.height - TITLE_ROOM + GAP) / rows - GAP, 26, 40);
  const pooled = new Set(event.kind === 'eviction.sample' ? event.sampled.filter((key) => key.pooled).map(keyId) : []);
  const identify = identities();
  const candidates = window.pool.toReversed();
  const marks = Array.from({ length: POOL_SIZE }, (_, index): Mark => {
    const place = slot(area, columns, height, index);
    const key = candidates.at(index);
    if (!key)
      return {
        kind: 'cell',
        id: `pool:${index}`,
        ...place,
        tone: 'spare',
        label: `${index + 1}`,
        size: 11,
        state: 'faint',
        part: 'pool',
      };
    const { brief } = standingOf(key, window);
    const chosen = index === 0 && event.kind === 'eviction.choose';
    return {
      kind: 'cell',
      id: identify(`pool:${keyId(key)}`),
      ...place,
      size: height > 32 ? 13 : 11,
      tone: 'link',
      state: chosen ? 'read' : pooled.has(keyId(key)) ? 'written' : undefined,
      label: show(key.key),
      note: say(brief.en, brief.zh),
      origin: pooled.has(keyId(key)) ? places.get(keyId(key)) : undefined,
      part: index === 0 ? 'pool victim' : 'pool',
      detail: `${keyDetail(key, window, say)}\n${say('As it was when sampled; it may have been used or deleted since.', '这是采样时的值；之后它可能已被访问或删除。')}`,
    };
  });
  return {
    marks: [title('pool', say('Pool: the first goes next', '淘汰池：排第一的先淘汰'), area), ...marks],
    height: TITLE_ROOM + rows * (height + GAP),
  };
}

export function layoutEviction(moment: Moment<EvictionWindow>, pane: Pane): Scene {
  const { width, say } = pane;
  const memory = layoutMemory(moment, pane);
  const below = { x: 0, y: memory.height, width, height: pane.height - memory.height };
  if (!usesPool(moment.window)) {
    const keys = layoutKeys(moment, { ...below, height: below.height - 40 }, say);
    const { en, zh } = ruleOf(moment.window);
    const rule = paragraph('rule', say(en, zh), { x: 0, y: below.y + keys.height + 4 }, width);
    return { marks: [...memory.marks, ...keys.marks, ...rule.marks], height: below.y + keys.height + 4 + rule.height };
  }
  const beside = width >= SIDE_BY_SIDE_FROM;
  const poolWidth = clamp(width * 0.27, 180, 260);
  const poolHeight = TITLE_ROOM + 4 * (26 + GAP) + 8;
  const keys = layoutKeys(
    moment,
    beside ? { ...below, width: width - poolWidth - 24 } : { ...below, height: below.height - poolHeight },
    say,
  );
  const poolArea = beside
    ? { ...below, x: width - poolWidth, width: poolWidth }
    : { ...below, y: below.y + keys.height + 8, height: 0 };
  const pool = layoutPool(moment, poolArea, keys.places, say);
  return {
    marks: [...memory.marks, ...keys.marks, ...pool.marks],
    height: Math.max(below.y + keys.height, poolArea.y + pool.height) - GAP,
  };
}
