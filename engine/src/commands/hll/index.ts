export * from './debug.ts';
export * from './hll.ts';
