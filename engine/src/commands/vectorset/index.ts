export * from './add.ts';
export * from './elements.ts';
export * from './similar.ts';
