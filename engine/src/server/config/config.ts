import { EncodingSettings } from '../../base/env.ts';
import type { Policy } from '../eviction/policy.ts';

/** The settings that the engine acts on, under their CONFIG names, at their defaults. */
export class Config extends EncodingSettings {
  maxmemory = 0;
  'maxmemory-policy': Policy = 'noeviction';
  'maxmemory-samples' = 5;
  'lfu-log-factor' = 10;
  'lfu-decay-time' = 1;
  hz = 10;
  'active-expire-effort' = 1;
  activerehashing = true;
  rdbcompression = true;
  'lazyfree-lazy-eviction' = false;
  'lazyfree-lazy-expire' = false;
  'lazyfree-lazy-server-del' = false;
  'lazyfree-lazy-user-del' = false;
  'lazyfree-lazy-user-flush' = false;
  'notify-keyspace-events' = '';
  'slowlog-log-slower-than' = 10_000;
  'slowlog-max-len' = 128;
  'slowlog-entry-max-argc' = 32;
  'slowlog-entry-max-string-len' = 128;
  'latency-monitor-threshold' = 0;
  'latency-tracking' = true;
  'busy-reply-threshold' = 5000;
  'tracking-table-max-keys' = 1_000_000;
  'acllog-max-len' = 128;
  'acl-pubsub-default': 'allchannels' | 'resetchannels' = 'resetchannels';
  'min-replicas-to-write' = 0;
  'min-replicas-max-lag' = 10;
  requirepass = '';
}
