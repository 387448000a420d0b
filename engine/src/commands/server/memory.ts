import { MEMORY_USAGE } from '../../specs/server/index.ts';
import { implement } from '../implement.ts';

/** Sizes are kept up to date as values change, so the figure is always that of SAMPLES 0. */
export const memoryUsage = implement(MEMORY_USAGE, ({ db }, { key }) => db.keys.find(key)?.memoryUsage() ?? null);
