import { EMPTY, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { entryCut, needsMember, precedes, type Cut, type Interval } from './skiplist-cut.ts';
import { HEADER, MAX_HEIGHT, NOTHING, Towers, type Tower } from './skiplist-towers.ts';
import { placed, traceSearch, type SearchPurpose, type SkiplistEvent } from './skiplist-trace.ts';

/** A tower grows one time in four. */
const GROW_BELOW = 2 ** 32 / 4;

function perLevel(): number[] {
  return new Array<number>(MAX_HEIGHT).fill(0);
}

/**
 * Towers in order of score, then member. Each level links about a quarter of the towers of the one below, and each link
 * records how many positions it skips, so that a search also finds a rank.
 */
export class Skiplist {
  tail: Tower = NOTHING;
  length = 0;
  /** The height of the tallest tower. */
  levels = 1;
  /** Where the last search ended, which is where the picture looks. */
  cursor = 0;
  /** Left by the last search: on each level, the last tower before the cut (Redis's `update`) and its position. */
  private readonly before: Tower[] = perLevel();
  private readonly positions: number[] = perLevel();
  /** And how many links it had followed by then. */
  private readonly hops: number[] = perLevel();

  constructor(
    readonly env: Env,
    public towers: Towers = new Towers(),
  ) {}

  get head(): Tower {
    return this.towers.forward(HEADER, 0);
  }

  emit(event: SkiplistEvent): void {
    this.env.trace?.emit(event, this, this.cursor);
  }

  /** Gives the last tower before the cut, or the header, and leaves its position in `cursor`. */
  search(cut: Cut, purpose: SearchPurpose): Tower {
    return this.searchBelow(this.levels, cut, purpose);
  }

  precedes(cut: Cut, tower: Tower, position?: number): boolean {
    const score = this.towers.score(tower);
    // The member is elsewhere in memory, and seldom needed.
    return precedes(cut, score, needsMember(cut, score) ? this.towers.member(tower) : EMPTY, position);
  }

  /** The member must be new. */
  insert(member: Bytes, score: number): Tower {
    this.search(entryCut(score, member), 'insert');
    const tower = this.towers.add(member, score, this.drawHeight());
    if (this.env.trace !== undefined) this.traceFlips(tower);
    this.insertAtCursor(tower);
    return tower;
  }

  /** Builds a list from entries that come in order, with no search. Nothing else may come between the calls. */
  append(member: Bytes, score: number, height: number = this.drawHeight()): Tower {
    const tower = this.towers.add(member, score, height);
    this.cursor = this.length;
    this.splice(tower);
    for (let level = 0; level < height; level++) {
      this.before[level] = tower;
      this.positions[level] = this.length;
    }
    return tower;
  }

  /** `leaving` hears of the tower when it is out of the list and can still be read. */
  remove(tower: Tower, leaving: (tower: Tower) => void): void {
    this.search(this.cutBefore(tower), 'remove');
    this.discard(tower, leaving);
  }

  /** One search serves the whole run, since the towers before it stay the same. */
  removeBetween({ min, max }: Interval, leaving: (tower: Tower) => void): void {
    const previous = this.search(min, 'remove');
    for (let position = this.cursor + 1; ; position++) {
      const tower = this.towers.forward(previous, 0);
      if (tower === NOTHING || !this.precedes(max, tower, position)) return;
      this.discard(tower, leaving);
    }
  }

  /** A tower that is still between its neighbours stays put; any other moves, keeping its height. */
  rescore(tower: Tower, to: number): void {
    const { towers } = this;
    const from = towers.score(tower);
    const backward = towers.backward(tower);
    const forward = towers.forward(tower, 0);
    const stays =
      (backward === NOTHING || towers.score(backward) < to) && (forward === NOTHING || towers.score(forward) > to);
    if (stays) towers.setScore(tower, to);
    if (this.env.trace !== undefined) {
      const position = this.positionOf(tower);
      this.env.trace.emit<SkiplistEvent>(
        { kind: 'skiplist.rescore', from, to, stays, ...placed(towers, tower, position) },
        this,
        position - 1,
      );
    }
    if (stays) return;
    this.search(this.cutBefore(tower), 'remove');
    this.unlink(tower, true);
    towers.setScore(tower, to);
    const cut = this.cutBefore(tower);
    this.searchBelow(this.lowestLevelAround(cut), cut, 'insert');
    this.insertAtCursor(tower);
  }

  /** Counts from 0, as ZRANK does. */
  rankOf(tower: Tower): number {
    this.search(this.cutBefore(tower), 'rank');
    if (this.env.trace !== undefined)
      this.emit({ kind: 'skiplist.rank', ...placed(this.towers, tower, this.cursor + 1) });
    return this.cursor;
  }

  positionOf(tower: Tower): number {
    return this.peekRank(this.cutBefore(tower)) + 1;
  }

  /** How many towers come before a cut by score or entry: a search that leaves no mark, for pictures. */
  peekRank(cut: Cut): number {
    const { towers } = this;
    let at = HEADER;
    let position = 0;
    for (let level = this.levels - 1; level >= 0; level--) {
      for (let next; (next = towers.forward(at, level)) !== NOTHING && this.precedes(cut, next); at = next)
        position += towers.span(at, level);
    }
    return position;
  }

  clone(): Skiplist {
    const copy = new Skiplist(this.env, this.towers.clone());
    copy.tail = this.tail;
    copy.length = this.length;
    copy.levels = this.levels;
    copy.cursor = this.cursor;
    return copy;
  }

  /** Gives back the room of spare towers. `moved` hears of each tower's new place. */
  compact(moved: (member: Bytes, to: Tower) => void): void {
    const { towers, env } = this;
    const { steps } = env;
    const copy = new Skiplist(env);
    for (let tower = this.head; tower !== NOTHING; tower = towers.forward(tower, 0))
      moved(towers.member(tower), copy.append(towers.member(tower), towers.score(tower), towers.height(tower)));
    env.steps = steps;
    this.towers = copy.towers;
    this.tail = copy.tail;
  }

  /** A search that is known to take the last one's path on level `top` and above. It is charged for the whole way. */
  private searchBelow(top: number, cut: Cut, purpose: SearchPurpose): Tower {
    const { towers, before, positions, hops, levels } = this;
    const { value } = cut;
    const scoreDecides = cut.by === 'entry' || cut.by === 'score';
    let at = top < levels ? before[top] : HEADER;
    let position = top < levels ? positions[top] : 0;
    let followed = top < levels ? hops[top] : 0;
    for (let level = top - 1; level >= 0; level--) {
      for (let next = towers.forward(at, level); next !== NOTHING; next = towers.forward(at, level), followed++) {
        const score = towers.score(next);
        const reach = position + towers.span(at, level);
        if (scoreDecides && score !== value ? score > value : !this.precedes(cut, next, reach)) break;
        at = next;
        position = reach;
      }
      before[level] = at;
      positions[level] = position;
      hops[level] = followed;
    }
    this.cursor = position;
    this.env.steps += levels + followed;
    if (this.env.trace !== undefined) traceSearch(this, cut, purpose, position);
    return at;
  }

  /** The lowest level on which the last search ended at a link that passes over this cut too. */
  private lowestLevelAround(cut: Cut): number {
    const { towers, before, levels } = this;
    for (let level = 0; level < levels; level++) {
      const left = before[level];
      const right = towers.forward(left, level);
      if ((left === HEADER || this.precedes(cut, left)) && (right === NOTHING || !this.precedes(cut, right)))
        return level;
    }
    return levels;
  }

  private cutBefore(tower: Tower): Cut {
    return entryCut(this.towers.score(tower), this.towers.member(tower));
  }

  private drawHeight(): number {
    let height = 1;
    while (height < MAX_HEIGHT && this.env.random.levels.bits() < GROW_BELOW) height++;
    return height;
  }

  private traceFlips(tower: Tower): void {
    const full = this.towers.height(tower);
    const where = placed(this.towers, tower, this.cursor + 1);
    for (let height = 1; height <= full; height++)
      this.emit({ kind: 'skiplist.flip', height, grows: height < full, ...where });
  }

  private traceChange(kind: 'skiplist.insert' | 'skiplist.remove', tower: Tower, moving?: boolean): void {
    this.emit({ kind, height: this.towers.height(tower), moving, ...placed(this.towers, tower, this.cursor + 1) });
  }

  private insertAtCursor(tower: Tower): void {
    this.splice(tower);
    if (this.env.trace !== undefined) this.traceChange('skiplist.insert', tower);
  }

  /** Links a tower in where the last search ended. */
  private splice(tower: Tower): void {
    const { towers, before, positions, cursor } = this;
    const height = towers.height(tower);
    for (; this.levels < height; this.levels++) {
      towers.link(HEADER, this.levels, NOTHING, this.length);
      before[this.levels] = HEADER;
      positions[this.levels] = 0;
    }
    for (let level = 0; level < height; level++) {
      const left = before[level];
      const between = cursor - positions[level];
      towers.link(tower, level, towers.forward(left, level), towers.span(left, level) - between);
      towers.link(left, level, tower, between + 1);
    }
    for (let level = height; level < this.levels; level++) towers.stretch(before[level], level, 1);
    towers.setBackward(tower, before[0]);
    this.pointBack(towers.forward(tower, 0), tower);
    this.length++;
    this.env.steps++;
  }

  private discard(tower: Tower, leaving: (tower: Tower) => void): void {
    this.unlink(tower);
    leaving(tower);
    this.towers.free(tower);
  }

  /** Takes out the tower just after the end of the last search. */
  private unlink(tower: Tower, moving = false): void {
    const { towers, before } = this;
    const height = towers.height(tower);
    for (let level = 0; level < height; level++) {
      const left = before[level];
      towers.link(left, level, towers.forward(tower, level), towers.span(left, level) + towers.span(tower, level) - 1);
    }
    for (let level = height; level < this.levels; level++) towers.stretch(before[level], level, -1);
    this.pointBack(towers.forward(tower, 0), before[0]);
    while (this.levels > 1 && towers.forward(HEADER, this.levels - 1) === NOTHING) this.levels--;
    this.length--;
    this.env.steps++;
    if (this.env.trace !== undefined) this.traceChange('skiplist.remove', tower, moving);
  }

  private pointBack(from: Tower, to: Tower): void {
    if (from === NOTHING) this.tail = to;
    else this.towers.setBackward(from, to);
  }
}
