/** Where the clauses give way to the signatures or to a schedule. */
const CLOSING =
  /^\W*(?:(?:in|as) witness\b|signed\b|signatures?\b|by ?:|executed\b|(?:the parties|this agreement) ha(?:ve|s been) (?:duly )?(?:executed|signed|entered into)|(?:schedule|exhibit|annex|appendix)\b.{0,60}$)/i;
const CLAUSE = /.{30}[.;。]\W*$/;
/** The items of a list belong to their clause, however short they are. */
const GOES_ON = /[:;](?: (?:and|or))?\s*$/;
const ITEM = /(?:[.;。]|; (?:and|or))\W*$/;
const PARAGRAPH = /[^\n\u2029]+/g;

/**
 * Where a new clause goes: at the end of the last one. A contract may be signed on its cover or have
 * schedules, so its clauses are the longest run of them that no signature or schedule parts.
 */
export function endOfLastClause(text: string): number {
  let longest = { length: 0, end: text.trimEnd().length };
  let length = 0;
  let previous = "";
  for (const { 0: paragraph, index } of text.matchAll(PARAGRAPH)) {
    const ending = paragraph.slice(-200);
    const isItem = GOES_ON.test(previous) && ITEM.test(ending);
    previous = CLOSING.test(paragraph) ? "" : ending;
    if (CLOSING.test(paragraph)) length = 0;
    else if (isItem || CLAUSE.test(ending)) {
      length += paragraph.length;
      if (length > longest.length) longest = { length, end: index + paragraph.length };
    }
  }
  return longest.end;
}
