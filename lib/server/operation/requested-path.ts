import "server-only";

/** Set by proxy.ts, since a server component cannot otherwise learn its own URL. */
export const REQUESTED_PATH_HEADER = "x-deskbook-path";
