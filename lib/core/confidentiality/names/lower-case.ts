import { after, before } from "../text";
import { isTrade } from "../vocabulary/companies";
import { type Candidate, EVIDENCE, looksPersonal, party, person } from "./candidate";
import { DEALS_WITH, IS_THE_PARTY, OWNS_THE_PAPER } from "./cues";
import { runFrom, type Word } from "./words";

/** The name that starts at a word without a capital, if the words around it announce one. */
export function* lowerCaseAt(text: string, words: Word[], index: number): Generator<Candidate> {
  const first = words[index];
  if (!first || /\d/.test(first.key)) return;
  const lead = before(text, first.from);
  const coined = first.rarity === "coined" && first.key.length > 3;
  // "The client is worried" introduces nobody.
  const adjective = /(?:ed|ing|ous|ive|ful|less|ant|ent|ble|al|ic|y)$/.test(first.key);
  const announced = (coined || !adjective) && IS_THE_PARTY.test(lead);
  const dealing =
    coined &&
    (DEALS_WITH.test(lead) ||
      /\bclient $/i.test(lead) ||
      OWNS_THE_PAPER.test(after(text, first.to)));
  if (!announced && !dealing) return;

  const name = runFrom(
    words,
    index,
    (word) => word === first || word.rarity === "coined" || isTrade(word.key),
  );
  if (name.length > 1 || first.rarity !== "common") {
    yield (looksPersonal(name) ? person : party)(text, name, EVIDENCE.context);
    return;
  }
  // "Client is blue river" names a party only if the skill writes "Blue River".
  const pair = runFrom(
    words,
    index,
    (word) => word.rarity !== "generic" || isTrade(word.key),
  ).slice(0, 3);
  const forms = party(text, pair, EVIDENCE.spelling).forms.filter((form) =>
    form.text.includes(" "),
  );
  if (forms.length > 0) {
    yield {
      kind: "party",
      evidence: EVIDENCE.spelling,
      forms: forms.map((form) => ({ ...form, needs: "capital" })),
    };
  }
}
