import type { EncodingSettings, Env } from '../base/env.ts';
import type { Gauge } from './value.ts';

/** How near a compact hash or set is to a limit past which it becomes a hashtable. */
export function gauge(env: Env, setting: keyof EncodingSettings, measure: Gauge['measure'], used: number): Gauge {
  return { setting, measure, used, limit: env.config[setting], next: 'hashtable' };
}
