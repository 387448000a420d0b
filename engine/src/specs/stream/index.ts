export * from './entries.ts';
export * from './groups.ts';
export * from './info.ts';
export * from './pending.ts';
export * from './reading.ts';
