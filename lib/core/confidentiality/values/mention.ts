import type { Span } from "../types";

/**
 * A value, as written. Two mentions are of the same thing if a key of one is a key or a hint of
 * the other. Two hints are not enough: "250,000" is an amount only if the other says "$250,000".
 */
export interface Mention extends Span {
  /** What it may mean. 03/04/2031 has two. */
  keys: string[];
  /** What it shares with a vaguer or a surer way to write it, such as a date without its year. */
  hints: string[];
}
