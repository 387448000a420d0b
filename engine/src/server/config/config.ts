import { DEFAULT_ENCODING_SETTINGS, type EncodingSettings } from '../../base/env.ts';
import type { Policy } from '../eviction/policy.ts';

/** The settings that the engine acts on, under their CONFIG names. */
export interface Config extends EncodingSettings {
  maxmemory: number;
  'maxmemory-policy': Policy;
  'maxmemory-samples': number;
  'lfu-log-factor': number;
  'lfu-decay-time': number;
  hz: number;
  'active-expire-effort': number;
  activerehashing: boolean;
  rdbcompression: boolean;
  'lazyfree-lazy-eviction': boolean;
  'lazyfree-lazy-expire': boolean;
  'lazyfree-lazy-server-del': boolean;
  'lazyfree-lazy-user-del': boolean;
  'lazyfree-lazy-user-flush': boolean;
  'notify-keyspace-events': string;
  'slowlog-log-slower-than': number;
  'slowlog-max-len': number;
  'slowlog-entry-max-argc': number;
  'slowlog-entry-max-string-len': number;
  'latency-monitor-threshold': number;
  'latency-tracking': boolean;
  'busy-reply-threshold': number;
  'tracking-table-max-keys': number;
  'acllog-max-len': number;
  'acl-pubsub-default': 'allchannels' | 'resetchannels';
  'min-replicas-to-write': number;
  'min-replicas-max-lag': number;
  requirepass: string;
}

export function defaultConfig(): Config {
  return {
    ...DEFAULT_ENCODING_SETTINGS,
    maxmemory: 0,
    'maxmemory-policy': 'noeviction',
    'maxmemory-samples': 5,
    'lfu-log-factor': 10,
    'lfu-decay-time': 1,
    hz: 10,
    'active-expire-effort': 1,
    activerehashing: true,
    rdbcompression: true,
    'lazyfree-lazy-eviction': false,
    'lazyfree-lazy-expire': false,
    'lazyfree-lazy-server-del': false,
    'lazyfree-lazy-user-del': false,
    'lazyfree-lazy-user-flush': false,
    'notify-keyspace-events': '',
    'slowlog-log-slower-than': 10_000,
    'slowlog-max-len': 128,
    'slowlog-entry-max-argc': 32,
    'slowlog-entry-max-string-len': 128,
    'latency-monitor-threshold': 0,
    'latency-tracking': true,
    'busy-reply-threshold': 5000,
    'tracking-table-max-keys': 1_000_000,
    'acllog-max-len': 128,
    'acl-pubsub-default': 'resetchannels',
    'min-replicas-to-write': 0,
    'min-replicas-max-lag': 10,
    requirepass: '',
  };
}
