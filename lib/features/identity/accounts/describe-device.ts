// In order, since most browsers also name the ones that they descend from.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Windows: /Windows/,
  iOS: /iPhone|iPad/,
  macOS: /Macintosh/,
  Android: /Android/,
  Linux: /Linux|CrOS/,
};

/** Enough for a person to tell their own sign-ins apart, such as "Edge on Windows". */
export function describeDevice(userAgent: string): string {
  const first = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const browser = first(BROWSERS);
  if (!browser) return /^[\w.-]{1,40}/.exec(userAgent)?.[0] ?? "";
  return [browser, first(SYSTEMS)].filter(Boolean).join(" on ");
}
