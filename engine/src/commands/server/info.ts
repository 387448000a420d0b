import { lower } from '../../base/bytes.ts';
import { Random } from '../../base/random.ts';
import { REDIS_VERSION } from '../../base/version.ts';
import type { Server } from '../../server/server.ts';
import type { CommandStats } from '../../server/stats.ts';
import { humanBytes } from './human-bytes.ts';
import { keysizes, keyspace, type Fields } from './info-keys.ts';

function runId({ env, startedAt }: Server): string {
  const random = new Random(env.hashSeed ^ startedAt);
  let id = '';
  while (id.length < 40) id += '0123456789abcdef'[random.below(16)];
  return id;
}

function identity(server: Server): Fields {
  const { env, config } = server;
  const uptime = Math.floor((env.now - server.startedAt) / 1000);
  return {
    redis_version: REDIS_VERSION,
    redis_mode: 'standalone',
    os: 'Keyscope',
    arch_bits: 64,
    run_id: runId(server),
    tcp_port: server.settings.get('port'),
    server_time_usec: env.now * 1000,
    uptime_in_seconds: uptime,
    uptime_in_days: Math.floor(uptime / 86_400),
    hz: config.hz,
    configured_hz: config.hz,
  };
}

function clients(server: Server): Fields {
  const { blocking, watches } = server;
  const all = [...server.clients.values()];
  const keysWokenByLoss = [...blocking.queues.values()].filter((queue) =>
    [...queue].some((client) => client.blocked!.wakeOnLoss),
  );
  return {
    connected_clients: all.length,
    maxclients: server.settings.get('maxclients'),
    blocked_clients: blocking.clients.size,
    tracking_clients: server.tracking.clients.size,
    pubsub_clients: all.filter((client) => client.subscriptions > 0).length,
    watching_clients: all.filter((client) => watches.countFor(client) > 0).length,
    clients_in_timeout_table: all.filter(({ blocked }) => blocked && blocked.deadline < Infinity).length,
    total_watched_keys: new Set([...watches.sawValue.byName.keys(), ...watches.sawNothing.byName.keys()]).size,
    total_blocking_keys: blocking.queues.size,
    total_blocking_keys_on_nokey: keysWokenByLoss.length,
  };
}

function percent(part: number, whole: number): string {
  return `${(whole && (100 * part) / whole).toFixed(2)}%`;
}

function memory(server: Server): Fields {
  const { config, scripts, datasetBytes } = server;
  const [used, peak] = [server.usedMemory(), server.meter.peakMemory()];
  return {
    used_memory: used,
    used_memory_human: humanBytes(used),
    used_memory_peak: peak,
    used_memory_peak_human: humanBytes(peak),
    used_memory_peak_perc: percent(used, peak),
    used_memory_overhead: used - datasetBytes,
    used_memory_dataset: datasetBytes,
    used_memory_dataset_perc: percent(datasetBytes, used),
    number_of_cached_scripts: scripts.cached.size,
    number_of_functions: scripts.functionCount,
    number_of_libraries: scripts.libraries.length,
    maxmemory: server.settings.get('maxmemory'),
    maxmemory_human: humanBytes(config.maxmemory),
    maxmemory_policy: config['maxmemory-policy'],
    mem_allocator: 'jemalloc-modelled',
    lazyfree_pending_objects: 0,
  };
}

function persistence({ stats }: Server): Fields {
  return {
    loading: 0,
    async_loading: 0,
    rdb_changes_since_last_save: stats.changes,
    rdb_bgsave_in_progress: 0,
    rdb_last_save_time: stats.lastSave,
    rdb_saves: stats.saves,
    aof_enabled: 0,
    aof_rewrite_in_progress: 0,
    aof_rewrite_scheduled: 0,
  };
}

function counters({ stats, scripts, pubsub, tracking }: Server): Fields {
  return {
    total_connections_received: stats.connections,
    total_commands_processed: stats.used().reduce((sum, { calls }) => sum + calls, 0),
    expired_subkeys: stats.expiredElements,
    expired_keys: stats.expiredKeys,
    evicted_keys: stats.evictedKeys,
    evicted_scripts: scripts.evicted,
    keyspace_hits: stats.keyspaceHits,
    keyspace_misses: stats.keyspaceMisses,
    pubsub_channels: pubsub.channels.byName.size,
    pubsub_patterns: pubsub.patterns.byName.size,
    pubsubshard_channels: pubsub.shards.byName.size,
    tracking_total_keys: tracking.readers.byName.size,
    tracking_total_items: [...tracking.readers.byClient.values()].reduce((sum, keys) => sum + keys.size, 0),
    tracking_total_prefixes: tracking.prefixes.byName.size,
    total_error_replies: stats.errorReplies,
    acl_access_denied_auth: stats.denials.auth,
    acl_access_denied_cmd: stats.denials.command,
    acl_access_denied_key: stats.denials.key,
    acl_access_denied_channel: stats.denials.channel,
  };
}

function commandstats({ stats }: Server): Fields {
  const line = ({ calls, nanos, rejected, failed }: CommandStats): string =>
    `calls=${calls},usec=${Math.round(nanos / 1000)},usec_per_call=${(calls && nanos / calls / 1000).toFixed(2)},` +
    `rejected_calls=${rejected},failed_calls=${failed}`;
  return Object.fromEntries(stats.used().map((command) => [`cmdstat_${command.name}`, line(command)]));
}

function errorstats({ stats }: Server): Fields {
  const codes = [...stats.errors.keys()].sort();
  return Object.fromEntries(
    codes.map((code) => [`errorstat_${code.replace(/[#:]/g, '_')}`, `count=${stats.errors.get(code)}`]),
  );
}

/** A figure that would mean nothing here, such as the resident set size, is left out. */
const SECTIONS: readonly [title: string, fields: (server: Server) => Fields, shown?: 'on request'][] = [
  ['Server', identity],
  ['Clients', clients],
  ['Memory', memory],
  ['Persistence', persistence],
  ['Stats', counters],
  [
    'Replication',
    () => ({ role: 'master', connected_slaves: 0, master_failover_state: 'no-failover', master_repl_offset: 0 }),
  ],
  ['CPU', ({ meter }) => ({ used_cpu_user: (meter.totalNanos / 1e9).toFixed(6) })],
  ['Modules', () => ({ module: 'name=vectorset,ver=1' })],
  ['Commandstats', commandstats, 'on request'],
  ['Errorstats', errorstats],
  ['Cluster', () => ({ cluster_enabled: 0 })],
  ['Keyspace', keyspace],
  // Redis keeps this one up to date as it goes; here it takes a pass over every key.
  ['Keysizes', keysizes, 'on request'],
];

const SECTION_NAMES = SECTIONS.map(([title]) => lower(title));

export function infoText(server: Server, sections: readonly string[] = ['default']): string {
  const asked = sections.map(lower);
  const all = asked.includes('all') || asked.includes('everything');
  const usual = asked.includes('default');
  let text = '';
  SECTIONS.forEach(([title, fieldsOf, shown], i) => {
    if (!all && !(usual && !shown) && !asked.includes(SECTION_NAMES[i])) return;
    text += `${text && '\r\n'}# ${title}\r\n`;
    const fields = fieldsOf(server);
    for (const name in fields) text += `${name}:${fields[name]}\r\n`;
  });
  return text;
}
