import { Random } from '@keyscope/engine/base/random';
import { commandsIn } from '@keyscope/engine/script-text/expand';
import { range } from 'd3-array';
import { runOf, slotOf } from '../../../lessons/kit/slots.ts';
import type { Measuring } from '../running/experiment.ts';
import { Subject } from '../running/subject.ts';
import { CLUSTER_KEYS, clusterData, HOT_KEY, partsOf, TAG, taggedCount } from './data.ts';
import type { Cluster } from './settings.ts';

const REQUESTS = 100_000;
const BINS_PER_SHARD = 16;
const REPORT_EVERY = 10_000;

export interface Load {
  keys: number;
  bytes: number;
  requests: number;
}

export interface Spread {
  readonly shards: readonly Load[];
  /** Equal runs of slots. */
  readonly bins: readonly Load[];
}

export function* experiment(cluster: Cluster): Measuring<Spread> {
  const random = new Random(1);
  const servers = range(cluster.shards).map(() => new Subject());
  const loads = (count: number): Load[] => range(count).map(() => ({ keys: 0, bytes: 0, requests: 0 }));
  const result: Spread = { shards: loads(cluster.shards), bins: loads(cluster.shards * BINS_PER_SHARD) };
  const total = CLUSTER_KEYS + cluster.big + REQUESTS;
  let sent = 0;

  const route = (argv: readonly string[]): void => {
    const slot = slotOf(argv[1]);
    const index = runOf(slot, cluster.shards);
    const { server } = servers[index].engine;
    const [keys, bytes] = [server.databases[0].size, server.datasetBytes];
    servers[index].must(argv);
    for (const load of [result.shards[index], result.bins[runOf(slot, result.bins.length)]]) {
      load.keys += server.databases[0].size - keys;
      load.bytes += server.datasetBytes - bytes;
      if (argv[0] === 'GET') load.requests++;
    }
  };
  function* reads(): Generator<string[]> {
    const copies = partsOf(HOT_KEY, cluster);
    for (let i = 0; i < REQUESTS; i++) {
      const user = random.below(CLUSTER_KEYS);
      const ordinary = `${user < taggedCount(cluster) ? `${TAG}:` : ''}user:${user}`;
      yield ['GET', random.below(100) < cluster.hot ? random.pick(copies) : ordinary];
    }
  }

  for (const commands of [commandsIn(clusterData(cluster).join('\n'), random), reads()]) {
    for (const argv of commands) {
      route(argv);
      if (++sent % REPORT_EVERY === 0) yield { progress: sent / total, result };
    }
  }
  yield { progress: 1, result };
}
