import { anyOf, integer, optional, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ANY_TIME, VARIES } from '../grammar/flag-sets.ts';
import { CHANGES, NODES, refused } from './refused.ts';

export const CLUSTER = {
  ...container('cluster', 'cluster', '3.0.0', {
    en: 'Manage a cluster. Keyscope answers as a standalone server does.',
    zh: '管理集群；Keyscope 的回答与单机模式的 Redis 相同。',
  }),
  example: [],
};

export const CLUSTER_INFO = refused({
  name: 'cluster|info',
  since: '3.0.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  summary: { en: "Report the cluster's health.", zh: '查看集群的整体状态。' },
});

export const CLUSTER_NODES = refused({
  name: 'cluster|nodes',
  since: '3.0.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  summary: { en: 'List the nodes as this one sees them.', zh: '列出本节点所知的全部节点。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_SHARDS = refused({
  name: 'cluster|shards',
  since: '7.0.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  summary: { en: 'List the shards with their slots and nodes.', zh: '列出各分片及其槽和节点。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_LINKS = refused({
  name: 'cluster|links',
  since: '7.0.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  summary: { en: "List this node's connections to the others.", zh: '列出本节点与其他节点之间的连接。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_MYID = refused({
  name: 'cluster|myid',
  since: '3.0.0',
  flags: ANY_TIME,
  args: {},
  summary: { en: "Give this node's id.", zh: '查看本节点的 ID。' },
});

export const CLUSTER_MYSHARDID = refused({
  name: 'cluster|myshardid',
  since: '7.2.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  summary: { en: "Show the name that this node's master and its replicas share.", zh: '查看本节点所在分片的 ID。' },
});

export const CLUSTER_MEET = refused({
  name: 'cluster|meet',
  since: '3.0.0',
  flags: CHANGES,
  args: { ip: word(), port: integer(), clusterBusPort: optional(integer()) },
  summary: { en: 'Introduce this node to another.', zh: '让本节点与另一个节点握手。' },
});

export const CLUSTER_FORGET = refused({
  name: 'cluster|forget',
  since: '3.0.0',
  flags: CHANGES,
  args: { nodeId: word() },
  summary: { en: "Drop a node from this one's table.", zh: '从本节点的节点表中移除一个节点。' },
});

export const CLUSTER_REPLICATE = refused({
  name: 'cluster|replicate',
  since: '3.0.0',
  flags: CHANGES,
  args: { nodeId: word() },
  summary: { en: 'Make this node a replica of another.', zh: '让本节点成为另一个节点的从节点。' },
});

export const CLUSTER_REPLICAS = refused({
  name: 'cluster|replicas',
  since: '5.0.0',
  flags: ['admin', ...ANY_TIME],
  tips: [VARIES],
  args: { nodeId: word() },
  summary: { en: 'See who is copying a given master.', zh: '列出某个主节点的从节点。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_SLAVES = refused({
  name: 'cluster|slaves',
  since: '3.0.0',
  flags: ['admin', ...ANY_TIME],
  tips: [VARIES],
  args: { nodeId: word() },
  deprecated: { since: '5.0.0', use: 'CLUSTER REPLICAS' },
  summary: { en: 'The old name of CLUSTER REPLICAS.', zh: 'CLUSTER REPLICAS 的旧名称。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_FAILOVER = refused({
  name: 'cluster|failover',
  since: '3.0.0',
  flags: CHANGES,
  args: { mode: anyOf(['FORCE', 'TAKEOVER']) },
  summary: { en: 'Have this replica take over from its master.', zh: '让本从节点接替它的主节点。' },
});

export const CLUSTER_COUNT_FAILURE_REPORTS = refused({
  name: 'cluster|count-failure-reports',
  since: '3.0.0',
  flags: ['admin', ...ANY_TIME],
  tips: [VARIES],
  args: { nodeId: word() },
  summary: { en: 'Count the nodes that think another is down.', zh: '统计有多少节点认为某个节点已下线。' },
  complexity: 'O(N)',
  where: NODES,
});

export const CLUSTER_BUMPEPOCH = refused({
  name: 'cluster|bumpepoch',
  since: '3.0.0',
  flags: CHANGES,
  tips: [VARIES],
  args: {},
  summary: { en: "Raise this node's configuration epoch.", zh: '递增本节点的配置纪元。' },
});

export const CLUSTER_SET_CONFIG_EPOCH = refused({
  name: 'cluster|set-config-epoch',
  since: '3.0.0',
  flags: CHANGES,
  args: { configEpoch: integer() },
  summary: {
    en: 'Choose the epoch that a node starts from, before it joins a cluster.',
    zh: '在节点加入集群之前，指定它起始的配置纪元。',
  },
});

export const CLUSTER_SAVECONFIG = refused({
  name: 'cluster|saveconfig',
  since: '3.0.0',
  flags: CHANGES,
  args: {},
  summary: { en: "Write this node's view of the cluster to disk.", zh: '把本节点的集群配置写入磁盘。' },
});

export const CLUSTER_RESET = refused({
  name: 'cluster|reset',
  since: '3.0.0',
  flags: ['admin', 'noscript', 'stale'],
  args: { mode: anyOf(['HARD', 'SOFT']) },
  summary: { en: 'Make this node forget the cluster.', zh: '重置本节点，使其脱离集群。' },
  complexity: 'O(N)',
  where: NODES,
});

export const READONLY = refused({
  name: 'readonly',
  since: '3.0.0',
  flags: [...ANY_TIME, 'fast'],
  acl: ['connection'],
  args: {},
  summary: { en: 'Let this connection read from a cluster replica.', zh: '允许当前连接从集群的从节点读取。' },
});

export const READWRITE = refused({
  name: 'readwrite',
  since: '3.0.0',
  flags: [...ANY_TIME, 'fast'],
  acl: ['connection'],
  args: {},
  summary: { en: 'Undo READONLY.', zh: '取消 READONLY。' },
});
