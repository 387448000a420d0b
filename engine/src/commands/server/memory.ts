import { OK, reply } from '../../protocol/reply.ts';
import {
  MEMORY_DOCTOR,
  MEMORY_MALLOC_STATS,
  MEMORY_PURGE,
  MEMORY_STATS,
  MEMORY_USAGE,
} from '../../specs/server/index.ts';
import { implement } from '../implement.ts';
import { humanBytes } from './human-bytes.ts';

/** Sizes are kept up to date as values change, so the figure is always that of SAMPLES 0. */
export const memoryUsage = implement(MEMORY_USAGE, ({ db }, { key }) => db.keys.find(key)?.memoryUsage() ?? null);

export const memoryStats = implement(MEMORY_STATS, ({ server }) => {
  const { databases, datasetBytes } = server;
  const [used, peak, keys] = [server.usedMemory(), server.meter.peakMemory(), server.limits.keyCount];
  const tables = databases
    .filter((db) => db.size > 0)
    .map((db) => [
      `db.${db.index}`,
      reply.record({
        'overhead.hashtable.main': db.keys.allocatedBytes(),
        'overhead.hashtable.expires': db.volatile.allocatedBytes(),
      }),
    ]);
  return reply.record({
    'peak.allocated': peak,
    'total.allocated': used,
    ...Object.fromEntries(tables),
    'overhead.total': used - datasetBytes,
    'db.dict.rehashing.count': databases.flatMap((db) => [db.keys, db.volatile]).filter((dict) => dict.target).length,
    'keys.count': keys,
    'keys.bytes-per-key': keys && Math.floor(used / keys),
    'dataset.bytes': datasetBytes,
    'dataset.percentage': reply.double(used && (100 * datasetBytes) / used),
    'peak.percentage': reply.double(peak && (100 * used) / peak),
  });
});

export const memoryDoctor = implement(MEMORY_DOCTOR, ({ server }) => {
  const { maxmemory, 'maxmemory-policy': policy } = server.config;
  const lines = [
    `Keys, values and their tables take ${humanBytes(server.usedMemory())}; the peak was ${humanBytes(server.meter.peakMemory())}.`,
    maxmemory > 0
      ? `The limit is ${humanBytes(maxmemory)}, and the policy there is ${policy}.`
      : 'No maxmemory is set, so nothing will be evicted.',
    "A real server also reports on fragmentation and clients' buffers, which are not modelled here.",
  ];
  return reply.verbatim(`${lines.join('\n')}\n`);
});

export const memoryMallocStats = implement(MEMORY_MALLOC_STATS, () =>
  reply.verbatim('Stats not supported for the current allocator'),
);

/** The modelled allocator keeps no free pages. */
export const memoryPurge = implement(MEMORY_PURGE, () => OK);
