/** What work costs native Redis, in nanoseconds. docs/cost-model.md says how these were measured. */
export const NANOS_PER = { command: 300, step: 50, byte: 0.1, replyElement: 30 } as const;

export interface Work {
  readonly commands?: number;
  /** Elements visited, as `env.steps` counts them. */
  readonly steps?: number;
  readonly bytesTouched?: number;
  readonly replyElements?: number;
}

/** The modelled time of some work on a real server, without the network. */
export function microsFor({ commands = 1, steps = 0, bytesTouched = 0, replyElements = 0 }: Work): number {
  const { command, step, byte, replyElement } = NANOS_PER;
  return (commands * command + steps * step + bytesTouched * byte + replyElements * replyElement) / 1000;
}
