import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** The tab keeps it through reloads and visits to other pages. */
const thisTab = create<{ readonly token?: string }>()(
  persist(() => ({}), { name: 'keyscope:bridge', storage: createJSONStorage(() => sessionStorage) }),
);

/** The token in the address that `keyscope --redis-port` printed, if this tab has been there. */
export function bridgeToken(): string | undefined {
  const token = /^#\/live\?token=(\w+)$/.exec(location.hash)?.[1];
  if (token !== undefined) thisTab.setState({ token });
  return thisTab.getState().token;
}
