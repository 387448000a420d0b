import { useEffect, useState } from 'react';
import type { View, ViewName } from '../views/kit/view.ts';
import { loadView } from '../views/registry.ts';

/** The views loaded so far. A name that has no view is present, with nothing under it. */
export function useViews(names: readonly ViewName[]): ReadonlyMap<ViewName, View | undefined> {
  const [views, setViews] = useState(new Map<ViewName, View | undefined>());
  const wanted = names.find((name) => !views.has(name));
  useEffect(() => {
    if (wanted === undefined) return;
    loadView(wanted).then(
      (view) => setViews((known) => new Map(known).set(wanted, view)),
      // Thrown while rendering, it reaches the pane's error boundary.
      (error: unknown) =>
        setViews(() => {
          throw error;
        }),
    );
  }, [wanted]);
  return views;
}
