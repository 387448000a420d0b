/** Long enough for the page that a reload replaces to let go. */
const PATIENCE_MS = 400;

export type Release = () => void;

/** Makes this tab the only one that writes a workspace. Undefined means that another tab is. */
export function claim(id: string): Promise<Release | undefined> {
  const name = `keyscope:workspace:${id}`;
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    const tryAgain = (): unknown =>
      setTimeout(() => void navigator.locks.request(name, { ifAvailable: true }, hold), PATIENCE_MS);
    void navigator.locks.request(name, { ifAvailable: true }, (lock) => (lock ? hold(lock) : tryAgain()));
  });
}
