export * from './algebra.ts';
export * from './members.ts';
