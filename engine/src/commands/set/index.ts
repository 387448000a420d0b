export * from './algebra.ts';
export * from './browse.ts';
export * from './members.ts';
