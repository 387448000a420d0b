/** The outline of a ✕ around the origin, for something that was looked at and turned down. */
export function cross(arm: number): string {
  return `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}`;
}
