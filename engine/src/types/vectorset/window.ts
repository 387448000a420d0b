import { preview } from '../../base/bytes.ts';
import type { Focus } from '../../base/window.ts';
import { HnswSearch } from '../../structures/hnsw-search.ts';
import { HnswNode } from '../../structures/hnsw.ts';
import { similarity, vectorDistance } from '../../structures/vector-distance.ts';
import { restore } from '../../structures/vector.ts';
import type { GraphNode, VectorsetWindow } from './trace.ts';
import type { VectorsetValue } from './vectorset.ts';

export const NODES_SHOWN = 24;
const COMPONENTS_SHOWN = 6;

/** The seeds, then neighbours until there are enough, starting from where the search ended. */
function surroundings(seeds: readonly HnswNode[]): HnswNode[] {
  const found = new Set(seeds.toReversed());
  for (const node of found) {
    for (const neighbour of node.links.flat()) if (found.size < NODES_SHOWN) found.add(neighbour);
  }
  return [...new Set([...seeds, ...found])];
}

/** The graph as seen from a search, from a node (`open` is its id), or else from the entry point. */
export function vectorsetWindow({ graph, nodes }: VectorsetValue, { structure, open }: Focus): VectorsetWindow {
  const { shape, entry, m } = graph;
  const search = structure instanceof HnswSearch ? structure : undefined;
  const opened = open === undefined ? undefined : nodes.find(({ id }) => id === open);
  const centre = search ? undefined : structure instanceof HnswNode ? structure : (opened ?? entry);
  const seeds = search
    ? [...search.moves.flatMap(({ from, to }) => [from ?? to, to]), ...search.chosen.slice(0, NODES_SHOWN / 2)]
    : [entry, centre].filter((node) => node !== undefined);
  const shown = surroundings(seeds.length > 0 ? seeds : nodes.slice(0, 1));
  const describe = (node: HnswNode): GraphNode => ({
    id: node.id,
    name: preview(node.name),
    attributes: node.attributes ? preview(node.attributes) : undefined,
    score: similarity(vectorDistance(shape, search?.query ?? centre!.vector, node.vector)),
    components: [...restore({ ...shape, dimension: Math.min(shape.dimension, COMPONENTS_SHOWN) }, node.vector)],
    levels: node.links.map((links) => ({
      degree: links.length,
      links: links.filter((other) => shown.includes(other)).map(({ id }) => id),
    })),
  });
  return {
    view: 'vectorset',
    size: nodes.length,
    ...shape,
    m,
    entry: entry?.id,
    centre: centre?.id,
    nodes: shown.map(describe),
  };
}
