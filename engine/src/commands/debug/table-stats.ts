import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { reply } from '../../protocol/reply.ts';
import { DEBUG_HTSTATS, DEBUG_HTSTATS_KEY } from '../../specs/debug/index.ts';
import { Dict, visitChain, type Buckets, type DictNode } from '../../structures/dict.ts';
import { implement } from '../implement.ts';
import { partOf } from './parts.ts';

interface AnyNode extends DictNode<AnyNode> {}

function chainLines<N extends DictNode<N>>(buckets: Buckets<N>, count: number): string[] {
  const histogram: number[] = [0];
  for (const head of buckets) {
    let length = 0;
    visitChain(head, () => length++);
    histogram[length] = (histogram[length] ?? 0) + 1;
  }
  const used = buckets.length - histogram[0];
  return [
    ` different slots: ${used}`,
    ` max chain length: ${histogram.length - 1}`,
    ` avg chain length (counted): ${(count / used).toFixed(2)}`,
    ` avg chain length (computed): ${(count / used).toFixed(2)}`,
    ' Chain length distribution:',
    ...histogram.flatMap((chains, length) =>
      chains ? [`   ${length}: ${chains} (${((100 * chains) / buckets.length).toFixed(2)}%)`] : [],
    ),
  ];
}

function dictStats<N extends DictNode<N>>(dict: Dict<N>, full?: boolean): string {
  const table = (title: string, buckets: Buckets<N>, count: number): string[] => {
    if (count === 0) return [title, 'No stats available for empty dictionaries'];
    return [
      title,
      ` table size: ${buckets.length}`,
      ` number of elements: ${count}`,
      ...(full ? chainLines(buckets, count) : []),
    ];
  };
  if (dict.bucketCount === 0) return '';
  const main = table('Hash table 0 stats (main hash table):', dict.main, dict.count - dict.targetCount);
  const target = dict.target ? table('Hash table 1 stats (rehashing target):', dict.target, dict.targetCount) : [];
  return [...main, ...target, ''].join('\n');
}

export const debugHtstats = implement(DEBUG_HTSTATS, ({ server }, { db: index, full }) => {
  const db = server.databases[index] ?? fail('ERR Out of range database');
  return reply.verbatim(`[Dictionary HT]\n${dictStats(db.keys, full)}[Expires HT]\n${dictStats(db.volatile, full)}`);
});

export const debugHtstatsKey = implement(DEBUG_HTSTATS_KEY, ({ db }, { key, full }) => {
  const { value } = db.find(key, 'inspect') ?? fail(NO_SUCH_KEY);
  const dict =
    partOf<Dict<AnyNode>>(value, Dict) ??
    fail('ERR The value stored at the specified key is not represented using an hash table');
  return reply.verbatim(dictStats(dict, full));
});
