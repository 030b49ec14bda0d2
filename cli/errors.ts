export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** An error's message and those of its causes, one under the other, for an operator to read. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A refused connection to a name with several addresses has no message of its own.
  const details: unknown[] = error instanceof AggregateError ? error.errors : [];
  const causes = error.cause === undefined ? details : [error.cause];
  return [error.message, ...causes.map(describeError)].filter(Boolean).join("\n");
}
