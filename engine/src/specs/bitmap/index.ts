export * from './bits.ts';
