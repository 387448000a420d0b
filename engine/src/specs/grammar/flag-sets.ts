import type { Flag } from './spec.ts';

// Flags and tips that many connection and server commands share.

export const ANY_TIME: readonly Flag[] = ['loading', 'stale'];
export const NOT_IN_SCRIPTS: readonly Flag[] = ['noscript', ...ANY_TIME];
export const ADMIN: readonly Flag[] = ['admin', ...NOT_IN_SCRIPTS];

export const VARIES = 'nondeterministic_output';
export const ORDER_VARIES = 'nondeterministic_output_order';
export const ON_ALL_NODES: readonly string[] = ['request_policy:all_nodes', 'response_policy:all_succeeded'];
export const ON_ALL_SHARDS: readonly string[] = ['request_policy:all_shards', 'response_policy:all_succeeded'];
