/** Work that pauses now and then with how far it has come. Some gives up early if it is resumed with true. */
export type Sliced<T> = Generator<number, T, boolean | undefined>;

export function finish<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
