/** Set by the browser, so that today's date in a skill is the person's and not the server's. */
export const TIME_ZONE_COOKIE = "deskbook-time-zone";

/** An IANA name such as Europe/London. Anything else is taken as not given. */
export function knownTimeZone(sent: string | null | undefined): string | undefined {
  if (!sent) return undefined;
  try {
    return new Intl.DateTimeFormat("en", { timeZone: sent }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
