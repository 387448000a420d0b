export * from './counters.ts';
export * from './whole.ts';
export * from './parts.ts';
