/** Which part of a structure a window shows, in the structure's own unit (bytes, buckets, ranks, nodes). */
export interface Extent {
  readonly from: number;
  /** Exclusive. */
  readonly to: number;
  readonly total: number;
}

/** Where to look: from a trace event (`structure`, `at`) or from a user who pans (`at`) or opens a node (`open`). */
export interface Focus {
  readonly structure?: object;
  readonly at?: number;
  readonly open?: number;
  /** How many units to show, for a view that zooms. */
  readonly span?: number;
}

/**
 * At most `span` positions that include `at`. The start snaps to half spans, so that the picture holds still while
 * the focus moves within it.
 */
export function extentAround(at: number, span: number, total: number): Extent {
  const stride = Math.max(1, span >> 1);
  const snapped = Math.floor((at - (stride >> 1)) / stride) * stride;
  const from = Math.max(0, Math.min(snapped, total - span));
  return { from, to: Math.min(total, from + span), total };
}
