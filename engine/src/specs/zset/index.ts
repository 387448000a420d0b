export * from './algebra.ts';
export * from './members.ts';
export * from './pops.ts';
export * from './ranges.ts';
