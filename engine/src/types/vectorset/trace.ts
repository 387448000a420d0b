export type VectorsetEvent = never;
export type VectorsetWindow = never;
