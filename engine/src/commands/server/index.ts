export * from './config.ts';
export * from './databases.ts';
export * from './memory.ts';
