/** Makes the moves of undo and redo one at a time. Of those asked for meanwhile, only the last is made. */
export class Traveller {
  /** Where the latest move is headed, until it arrives. */
  destination: number | undefined;
  private travelling: Promise<void> | undefined;

  constructor(private readonly move: (step: number) => Promise<unknown>) {}

  /** Settles once no move is left to make. */
  goTo(step: number): Promise<void> {
    this.destination = step;
    return (this.travelling ??= this.travel());
  }

  private async travel(): Promise<void> {
    for (let reached; reached !== this.destination;) await this.move((reached = this.destination!));
    this.destination = this.travelling = undefined;
  }
}
