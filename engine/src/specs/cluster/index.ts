export * from './nodes.ts';
export * from './slots.ts';
