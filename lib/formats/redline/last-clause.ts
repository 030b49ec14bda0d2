/** Where the clauses give way to the signatures or to a schedule. */
const CLOSING =
  /^\W*(?:(?:in|as) witness\b|signed\b|signatures?\b|by ?:|executed\b|(?:the parties|this agreement) ha(?:ve|s been) (?:duly )?(?:executed|signed|entered into)|(?:schedule|exhibit|annex|appendix)\b.{0,60}$)/i;
const CLAUSE = /.{30}[.;。]\W*$/;
const PARAGRAPH = /[^\n\u2029]+/g;

/**
 * Where a new clause goes: at the end of the last one. A contract may be signed on its cover or have
 * schedules, so its clauses are the longest run of them that no signature or schedule parts.
 */
export function endOfLastClause(text: string): number {
  let longest = { length: 0, end: text.trimEnd().length };
  let length = 0;
  for (const { 0: paragraph, index } of text.matchAll(PARAGRAPH)) {
    if (CLOSING.test(paragraph)) length = 0;
    else if (CLAUSE.test(paragraph.slice(-200))) {
      length += paragraph.length;
      if (length > longest.length) longest = { length, end: index + paragraph.length };
    }
  }
  return longest.end;
}
