export type HashEvent = never;
export type HashWindow = never;
