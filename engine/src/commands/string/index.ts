export { delex, digest } from './conditional.ts';
export * from './counters.ts';
export * from './increx.ts';
export * from './lcs.ts';
export * from './parts.ts';
export * from './whole.ts';
