export * from './hll.ts';
