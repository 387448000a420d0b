export * from './cursor.ts';
export * from './ranges.ts';
export * from './slots.ts';
export * from './grep.ts';
