export * from './blocking.ts';
export * from './ends.ts';
export * from './middle.ts';
