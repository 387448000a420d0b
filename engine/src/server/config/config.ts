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
  };
}
