export * from './digest.ts';
export * from './probes.ts';
export * from './protocol.ts';
export * from './set-up.ts';
export * from './table-stats.ts';
