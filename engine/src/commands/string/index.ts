export * from './counters.ts';
export * from './whole.ts';
