export type ListEvent = never;
export type ListWindow = never;
