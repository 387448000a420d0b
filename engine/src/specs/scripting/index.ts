export * from './eval.ts';
export * from './functions.ts';
