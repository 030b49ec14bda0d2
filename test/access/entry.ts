import type * as Firm from "./firm";
import type { Rule, TESTED_APART } from "./rules";

/** All that test/access and test/leaks need to be told about an operation. */
interface Entry {
  who: Rule | typeof TESTED_APART;
  /** Its required fields come from samples.ts, by name. This adds to them, or replaces them. */
  input?: (firm: typeof Firm) => object;
  /** A read-only token may use it although it writes: an audit event, or the token's own end. */
  openToReadTokens?: true;
  /**
   * Why it cannot carry confidential text anywhere new. Without a reason, test/leaks must play it:
   * by itself if it is a GET route, and otherwise through a move in test/leaks/moves.
   */
  cannotLeak?: string;
}

/** By the name of the operation. */
export type Entries = Record<string, Entry>;

// The usual reasons for `cannotLeak`.
export const ABOUT_ACCOUNTS = "It concerns accounts, and reads no chat, document or skill";
export const SETS_UP_THE_FIRM = "It sets up the firm, with text that an admin types or fetches";
export const REMOVES_OR_MARKS =
  "It only takes something away, or changes a mark on the caller's own work";
export const GIVES_NO_STORED_TEXT =
  "It answers with counts or digests, or with what the caller has just sent";
export const STORES_A_REMARK = "It stores only words that a person types to their reader";
