export * from './places.ts';
export * from './searches.ts';
