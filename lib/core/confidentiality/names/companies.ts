import { after } from "../text";
import { CAPITALISED_FORMS, INSTITUTIONS, isTrade, SURE_FORMS } from "../vocabulary/companies";
import { isRole } from "../vocabulary/legal";
import { aliasesAfter } from "./aliases";
import { type Candidate, EVIDENCE, party } from "./candidate";
import { capitalsBefore, isNameWord, lowerCaseBefore } from "./name-before";
import { follows, isRare, isShouted, opensSentence, runFrom, textOf, type Word } from "./words";

/** Names that end in a legal form, such as "Ltd", or in a word such as "Bank". */
export function* companiesIn(text: string, words: Word[]): Generator<Candidate> {
  for (const [index, word] of words.entries()) {
    if (word.rarity !== "generic") continue;
    const read = isLegalForm(word) ? nameBeforeForm : institutionAt;
    const name = read(text, words, index);
    const last = name.at(-1);
    if (!last) continue;

    const candidate = party(text, name, EVIDENCE.title);
    const forms = legalFormsFrom(words, index);
    for (const form of forms) {
      candidate.forms.push({ text: textOf(text, [...name, form]), needs: "nothing" });
    }
    candidate.forms.push(...aliasesAfter(text, (forms.at(-1) ?? last).to, name));
    yield candidate;
  }
}

export function isLegalForm({ key, text, capital }: Word): boolean {
  if (SURE_FORMS.has(key)) return capital || key !== "incorporated";
  return capital && CAPITALISED_FORMS.has(key) && text !== "As";
}

/** As in "Co., Ltd.", "GmbH & Co. KG" and "S.A. de C.V.". */
function legalFormsFrom(words: Word[], index: number): Word[] {
  const following = words.slice(index, index + 4);
  const end = following.findIndex(
    (word) => !(isLegalForm(word) || word.text === "de") || !isShortGap(word.gap),
  );
  return (end === -1 ? following : following.slice(0, end)).filter(isLegalForm);
}

function isShortGap(gap: string): boolean {
  return /^[.)]? ?,?\s{0,3}(?:& )?$/.test(gap) && !/\n\s*\n/.test(gap);
}

function nameBeforeForm(text: string, words: Word[], index: number): Word[] {
  const [previous, form] = [words[index - 1], words[index]];
  if (!previous || !form || !isShortGap(form.gap) || isLegalForm(previous)) return [];
  const sure = SURE_FORMS.has(form.key);
  if (!sure && !endsAName(text, previous, form)) return [];

  const capitalised = previous.capital || /\d|^com$/.test(previous.key);
  if (!capitalised && !sure) return [];
  const name = capitalised ? capitalsBefore(text, words, index) : lowerCaseBefore(words, index);
  if (name.some(isRare)) return name;
  // "A Delaware LLC" and "any Successor Corporation" are kinds of company.
  if (/^(?:an?|any|each)$/.test(words[index - name.length - 1]?.key ?? "")) return [];
  const enough = name.some(({ rarity }) => rarity === "common") || (sure && name.length > 1);
  return enough ? name : [];
}

/** Rules out "Co-Author", "Limited Warranty", "PROVIDED AS IS" and "Exampleton, CO". */
function endsAName(text: string, previous: Word, form: Word): boolean {
  const continues = /^(?:-\p{L}|\s+(?:liability|warranty|partners?|licen[sc]e|to|by|in)\b)/iu;
  if (/^(?:co|limited)$/.test(form.key) && continues.test(after(text, form.to))) return false;
  if (form.text.length > 2 || /^(?:Co|A[BG]|[BN]V|LP)$/.test(form.text)) return true;
  return previous.rarity === "coined" && !form.gap.includes(",");
}

function institutionAt(text: string, words: Word[], index: number): Word[] {
  const head = words[index];
  if (!head?.capital || !isTrade(head.key)) return [];
  const [next, afterNext] = [words[index + 1], words[index + 2]];
  if (next && isLegalForm(next)) return [];
  if (next?.key === "of" && afterNext?.capital && /^(?:bank|university)$/.test(head.key)) {
    return [head, next, ...runFrom(words, index + 2, isNameWord)];
  }
  if (!follows(words[index - 1], head) && head.gap !== " & ") return [];

  const name = capitalsBefore(text, words, index);
  const [first] = name;
  if (!first || name.some(({ key }) => isRole(key))) return [];
  if (name.some((word) => word.rarity === "coined" && !isShouted(word))) return [...name, head];

  // Headings and defined terms look the same, so ordinary words need more.
  const titleGoesOn = next?.capital && follows(head, next);
  const inProse = !opensSentence(first) && !/["“*]/.test(first.gap) && !titleGoesOn;
  const telling = name.some(isRare) || name.filter(({ rarity }) => rarity === "common").length > 1;
  return inProse && telling && INSTITUTIONS.has(head.key) ? [...name, head] : [];
}
