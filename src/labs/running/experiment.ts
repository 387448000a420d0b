export interface Snapshot<Result> {
  /** From 0 to 1. */
  readonly progress: number;
  /** Everything measured so far. Later snapshots may change it in place. */
  readonly result: Result;
}

export type Measuring<Result> = Generator<Snapshot<Result>, void>;

/** What a file `<lab>/<name>.experiment.ts` exports. The same input always gives the same snapshots. */
export interface ExperimentModule<Input = never, Result = unknown> {
  readonly experiment: (input: Input) => Measuring<Result>;
  /** Loads whatever the run will need. */
  readonly prepare?: (input: Input) => Promise<void>;
}

export interface Request {
  readonly name: string;
  readonly input: unknown;
}

export type Report<Result> = (Snapshot<Result> & { readonly done: boolean }) | { readonly failure: string };
