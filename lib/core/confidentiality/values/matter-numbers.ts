import { anyOf, before, fold, spanOf, wordSet } from "../text";
import type { Mention } from "./mention";

const CODE = /(?<![A-Za-z\d])[A-Za-z\d]{1,20}(?:[-/.:_][A-Za-z\d]{1,20}){0,7}/g;

const NUMBER_WORD = String.raw`(?:(?:no|nr|number|num|ref|reference|id)\b\.?|#|n[º°])`;
const LABELS = anyOf(wordSet("matter docket ref reference invoice po ein ssn abn acn az"));
/** These are ordinary words unless "number" follows. */
const NOUNS = anyOf(
  wordSet(`case file claim client contract agreement policy account company registration
    registered application serial patent index cause action order loan passport tax vat`),
);
const CUE = new RegExp(
  String.raw`\b(?:${LABELS}\b\.?\s{0,3}${NUMBER_WORD}?|${NOUNS}\s{1,3}${NUMBER_WORD})(?: is)?[\s:#*]{0,6}$`,
  "i",
);
const LOOSE_CUE = /\b(?:case|file|claim)[\s:*]{1,4}$/i;

/** Such as 1:31-cv-01234 and EX-2031-0042, which need no label. */
const TELLING_SHAPE =
  /^(?:(?:\d:)?\d{2,4}-(?:cv|cr|bk|mc|md|ap)-\d{3,}.*|[A-Z]{1,6}[-/](?:19|20)\d\d[-/]\d{3,}.*)$/i;
/** Years, dates, judgments of the EU's courts, and security advisories. */
const PUBLIC_SHAPE = /^(?:(?:19|20)\d\d(?:-\d\d-\d\d)?|[CT]-\d{1,3}\/\d\d|CVE-.*)$/i;

export function* matterNumbersIn(text: string): Generator<Mention> {
  for (const match of text.matchAll(CODE)) {
    const [code] = match;
    if (code.length < 4 || !/\d\D*\d\D*\d/.test(code) || PUBLIC_SHAPE.test(code)) continue;
    const lead = before(text, match.index);
    const sure =
      TELLING_SHAPE.test(code) || CUE.test(lead) || (LOOSE_CUE.test(lead) && /\d{4}/.test(code));
    const key = [fold(code)];
    yield { ...spanOf(match), keys: sure ? key : [], hints: sure ? [] : key };
  }
}
