/**
 * Options for a test or a suite that cannot run on every machine. `npm test` names each test that
 * was skipped, with what it needs, and fails if one was skipped in any other way.
 */
export function needs(what: string, isThere: unknown) {
  return { skip: !isThere, meta: { needs: what } };
}

/** For what CI installs, so that there its absence is a failure. */
export function needsOutsideCi(what: string, isThere: unknown) {
  return needs(what, isThere || process.env.CI);
}
