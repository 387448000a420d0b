import type { Dict, DictNode } from './dict.ts';

/** Up to `count` nodes from neighbouring buckets at a random place: cheap and only roughly fair, as eviction needs. */
export function sampleNodes<N extends DictNode<N>>(dict: Dict<N>, count: number): N[] {
  const wanted = Math.min(count, dict.count);
  const nodes: N[] = [];
  dict.rehash(wanted);
  const { main, target, env } = dict;
  const size = Math.max(main.length, target?.length ?? 0);
  let bucket = env.random.sampling.below(size);
  let seen = 0;
  let emptyRun = 0;
  const take = (head: N | undefined): void => {
    for (let node = head; node !== undefined; node = node.next, seen++) {
      // Reservoir sampling gives the end of a long chain its chance.
      const slot = seen < wanted ? seen : env.random.sampling.below(seen + 1);
      if (slot < wanted) nodes[slot] = node;
    }
  };
  for (let visits = wanted * 10; seen < wanted && visits > 0; visits--) {
    const before = seen;
    if (bucket < main.length) take(main[bucket]);
    if (target && bucket < target.length) take(target[bucket]);
    emptyRun = seen > before ? 0 : emptyRun + 1;
    if (emptyRun > Math.max(4, wanted)) {
      bucket = env.random.sampling.below(size);
      emptyRun = 0;
    } else bucket = (bucket + 1) % size;
  }
  env.steps += seen;
  return nodes;
}

/** Positions tried in a chain. Longer chains are rare enough that they can be picked from by their own length. */
const CHAIN_SLOTS = 3;

/** A fair random node: a random place in a random bucket, until one is occupied. */
export function randomNode<N extends DictNode<N>>(dict: Dict<N>): N | undefined {
  if (dict.count === 0) return undefined;
  dict.rehash(1);
  const { main, target, env } = dict;
  const emptied = Math.max(0, dict.rehashidx);
  env.steps++;
  for (;;) {
    const bucket = emptied + env.random.sampling.below(dict.bucketCount - emptied);
    let node = bucket < main.length ? main[bucket] : target![bucket - main.length];
    if (node === undefined) continue;
    let length = 0;
    for (let link: N | undefined = node; link !== undefined; link = link.next) length++;
    const place = env.random.sampling.below(Math.max(length, CHAIN_SLOTS));
    if (place >= length) continue;
    for (let i = 0; i < place; i++) node = node.next!;
    return node;
  }
}
