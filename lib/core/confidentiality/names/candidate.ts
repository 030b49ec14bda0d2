import { isTrade } from "../vocabulary/companies";
import { mayBeGivenName } from "../vocabulary/given-names";
import { isInitial, isRare, textOf, type Word } from "./words";

/** One way to write a name. */
export interface Form {
  text: string;
  /**
   * What sets it apart from the ordinary word: for "Summit", a `capital` or a slug; for the "Apple"
   * of "Apple Example Inc.", a capital that only a name would have, in the middle of `prose`.
   */
  needs: "nothing" | "capital" | "prose";
}

/** Why words were taken for a name, from the weakest reason to the strongest. */
export const EVIDENCE = { spelling: 0, context: 1, title: 2 } as const;

export interface Candidate {
  kind: "party" | "person";
  evidence: number;
  /** The first is the name itself, without any "Inc.": two candidates that share it are one. */
  forms: Form[];
}

export function formOf(text: string, run: Word[]): Form {
  const ordinary = run.length === 1 && run.some(isOrdinary);
  return { text: textOf(text, run), needs: ordinary ? "capital" : "nothing" };
}

function isOrdinary(word: Word): boolean {
  if (word.key.length < 3) return true;
  // Someone who types "acme ltd" will type "acme" too.
  return word.capital ? word.rarity !== "coined" : !isRare(word);
}

export function looksPersonal(name: Word[]): boolean {
  return mayBeGivenName(name[0]?.key ?? "") && !name.some(({ key }) => isTrade(key));
}

/** A party, with the shorter names that people would use for it. */
export function party(text: string, name: Word[], evidence: number): Candidate {
  const openings = name
    .slice(0, -1)
    .map((_, index) => name.slice(0, index + 1))
    .filter((run) => run.at(-1)?.rarity !== "generic" || isTrade(run.at(-1)?.key ?? ""))
    .filter((run) => run.some(({ rarity }) => rarity !== "generic"))
    .map((run): Form => {
      if (run.some(isRare)) return formOf(text, run);
      return { text: textOf(text, run), needs: run.length > 1 ? "capital" : "prose" };
    });
  const coined = name
    .filter(({ rarity, key }) => rarity === "coined" && key.length > 3)
    .map((word) => formOf(text, [word]));
  return { kind: "party", evidence, forms: [formOf(text, name), ...openings, ...coined] };
}

export function person(text: string, name: Word[], evidence: number): Candidate {
  const forms = [formOf(text, name)];
  const spelled = name.filter((word) => !isInitial(word));
  const [given, family] = [spelled[0], spelled.at(-1)];
  if (given && family && given !== family) {
    forms.push(
      { text: `${given.text} ${family.text}`, needs: "nothing" },
      { text: `${family.text} ${given.text}`, needs: "capital" },
      { text: `${given.text.charAt(0)} ${family.text}`, needs: "capital" },
    );
  }
  const capitalised = name.some(({ capital }) => capital);
  for (const word of spelled) {
    if (word.rarity === "generic" || word.capital !== capitalised) continue;
    forms.push(isRare(word) ? formOf(text, [word]) : { text: word.text, needs: "prose" });
  }
  return { kind: "person", evidence, forms };
}

/** A name in a script without capitals, in each of the ways that it may be written. */
export function uncased(kind: Candidate["kind"], spellings: string[]): Candidate {
  const forms = [...new Set(spellings)]
    .filter(({ length }) => length > 1)
    .map((text): Form => ({ text, needs: "nothing" }));
  return { kind, evidence: EVIDENCE.title, forms };
}
