import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { afterPaint } from '../design/after-paint.ts';
import { trailing } from './trailing.ts';

vi.mock('../design/after-paint.ts');

test('a command, and all that follows it, is held back until its frame is drawn; other changes are not', () => {
  const store = createStore(() => ({ revision: 0 }));
  const copy = trailing(store);
  store.setState({ revision: 1 });
  store.setState({ revision: 2, run: { id: 1 } });
  store.setState({ revision: 3, run: { id: 2 } });
  expect(copy.getState()).toEqual({ revision: 1 });
  expect(afterPaint).toHaveBeenCalledOnce();
  vi.mocked(afterPaint).mock.calls[0][0]();
  expect(copy.getState()).toEqual({ revision: 3, run: { id: 2 } });
  store.setState({ run: undefined });
  expect(copy.getState().run).toBeUndefined();
});
