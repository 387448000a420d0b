export * from './bitfield.ts';
export * from './bits.ts';
