import { before, UNSPACED } from "../text";
import { type Candidate, EVIDENCE } from "./candidate";

const LEGAL_FORM =
  /(?:株式会社|合同会社)(?<name>[\p{sc=Han}\p{sc=Katakana}ー]{2,10})|(?:股份)?有限(?:责任)?公司|株式会社/gu;
/** Back to the nearest punctuation or grammatical particle. */
const NAME_BEFORE = new RegExp(
  String.raw`(?:(?![与和及由是为的对向在\p{sc=Hiragana}])[${UNSPACED}ー（）]){2,14}$`,
  "u",
);

/** Chinese and Japanese companies, which have no capitals or spaces to mark them. */
export function* unspacedCompaniesIn(text: string): Generator<Candidate> {
  for (const { 0: form, index, groups } of text.matchAll(LEGAL_FORM)) {
    const name = groups?.name ?? NAME_BEFORE.exec(before(text, index, 14))?.[0];
    if (!name) continue;
    const spellings = [name, groups?.name ? form : name + form];
    const forms = spellings.map((text) => ({ text, needs: "nothing" as const }));
    yield { kind: "party", evidence: EVIDENCE.title, forms };
  }
}
