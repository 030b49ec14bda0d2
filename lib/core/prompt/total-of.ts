/** Null if any part is unknown, since a partial sum would pass for the whole. */
export function totalOf(parts: (number | null)[]): number | null {
  return parts.reduce((sum, part) => (sum === null || part === null ? null : sum + part), 0);
}
