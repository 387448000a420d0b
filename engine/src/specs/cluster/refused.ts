import type { Text } from '../../base/text.ts';
import { family, type Definition, type Flag, type Spec } from '../grammar/spec.ts';
import { NO_CLUSTER } from './standalone.ts';

export const CHANGES: readonly Flag[] = ['admin', 'stale', 'no_async_loading'];
export const SLOTS: Text = { en: 'N slots', zh: 'N 为槽数' };
export const NODES: Text = { en: 'N nodes', zh: 'N 为节点数' };

/** Every cluster command is listed, and refused, as a standalone Redis does. */
export function refused(definition: Omit<Definition, 'example' | 'complexity'> & { complexity?: string }): Spec {
  return family('cluster')({ complexity: 'O(1)', example: [], unavailable: NO_CLUSTER, ...definition });
}
