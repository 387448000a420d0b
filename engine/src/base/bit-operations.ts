export const BIT_OPERATIONS = ['AND', 'OR', 'XOR', 'NOT', 'DIFF', 'DIFF1', 'ANDOR', 'ONE'] as const;
export type BitOperation = (typeof BIT_OPERATIONS)[number];
