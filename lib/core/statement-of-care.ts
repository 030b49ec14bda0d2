/** What a submitter attests unless they word it themselves. */
export const STATEMENT_OF_CARE =
  "I have read this revision in full. To the best of my professional knowledge it is accurate for the jurisdictions named, and it holds no client’s confidential information.";
