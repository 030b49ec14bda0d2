import { after, before, type Piece, piecesOf } from "../text";
import type { Span } from "../types";
import type { Candidate, Form } from "./candidate";
import { readingsOf, romanised, stem } from "./inflection";

/** A party or a person, however written. */
export interface Named {
  id: string;
  kind: Candidate["kind"];
}

type Match = Span & { named: Named };

/** What may stand between the pieces of one name. */
const WITHIN_A_NAME =
  /^[.,)]{0,2}[ \t\u00a0]{0,8}(?:\r?\n[ \t]{0,20}|[-–_&+'’(,・（）]|\\_)?[ \u00a0]{0,3}$/;
const LONGEST_SLUG = 64;
const ENDS_IN_ABBREVIATION = /(?:\b(?:inc|ltd|corp|co)|\.\p{L})$/iu;

/** Every form of every name, for finding them all in one pass over a text. */
export class NameIndex {
  private readonly forms = new Map<string, { named: Named; needs: Form["needs"] }>();
  private readonly openings = new Set<string>();

  /** A form that two names share stays with the one added first. */
  add({ kind, forms }: Candidate): Named {
    const id = piecesOf(forms[0]?.text ?? "")
      .map(({ key }) => stem(key))
      .join("");
    const named = this.forms.get(id)?.named ?? { id, kind };
    for (const { text, needs } of forms) {
      this.addForm(text, named, needs);
      const inLatin = romanised(text);
      if (inLatin) this.addForm(inLatin, named, "capital");
      if (text.includes("&")) this.addForm(text.replace("&", " and "), named, needs);
      if (text.includes(" and ")) this.addForm(text.replace(" and ", " & "), named, needs);
    }
    return named;
  }

  /** The longest name that starts at each word. They may overlap. */
  *matchesIn(text: string): Generator<Match> {
    const pieces = piecesOf(text);
    for (const start of pieces.keys()) {
      const match = this.longestAt(text, pieces, start);
      if (match) yield { ...match, to: withAbbreviationDot(text, match.to) };
    }
  }

  private addForm(text: string, named: Named, needs: Form["needs"]): void {
    let key = "";
    for (const piece of piecesOf(text)) {
      this.openings.add(key);
      key += stem(piece.key);
    }
    const known = this.forms.get(key);
    if (!known && key.length > 1) this.forms.set(key, { named, needs });
    else if (known && known.needs !== "nothing" && needs !== "prose") known.needs = needs;
  }

  /** The longest name that goes on from `soFar` with the piece at `at`. */
  private longestAt(text: string, pieces: Piece[], at: number, soFar?: Piece): Match | undefined {
    const piece = pieces[at];
    if (!piece || (soFar && !WITHIN_A_NAME.test(text.slice(soFar.to, piece.from))))
      return undefined;
    let longest: Match | undefined;
    for (const reading of readingsOf(piece, text)) {
      const read = soFar
        ? { from: soFar.from, to: reading.to, key: soFar.key + reading.key }
        : reading;
      const form = this.forms.get(read.key);
      const here =
        form && meets(form.needs, text, read)
          ? { from: read.from, to: read.to, named: form.named }
          : undefined;
      const longer = this.openings.has(read.key)
        ? this.longestAt(text, pieces, at + 1, read)
        : undefined;
      const match = longer ?? here;
      if (match && match.to > (longest?.to ?? 0)) longest = match;
    }
    return longest;
  }
}

function meets(needs: Form["needs"], text: string, { from, to }: Span): boolean {
  if (needs === "nothing") return true;
  const written = text.slice(from, to);
  // A short name, a tag or a slash command can have no capitals.
  const isSlug = text.length <= LONGEST_SLUG && /^\/?[a-z\d-]+$/.test(text);
  if (isSlug && written.length > 2 && (needs === "capital" || /[-/]/.test(text))) return true;
  const capitalised = !/(?:^|\s)\p{Ll}/u.test(written);
  if (needs === "prose") {
    if (!capitalised) return false;
    const rest = after(text, to, 3);
    const midSentence = /(?:\p{Ll},?|\b(?:Mr|Ms|Mrs|Dr)\.) $/u.test(before(text, from, 5));
    return /^['’]s/.test(rest) || (midSentence && !/^ ?\p{Lu}/u.test(rest));
  }
  if (capitalised) return true;
  // One hyphen makes a compound word, and two make a slug.
  const lead = /[\w-]*$/.exec(before(text, from))?.[0];
  const rest = /^[\w-]*(?:\.\w{2,4}\b)?/.exec(after(text, to))?.[0];
  return written.length > 2 && /-.*-|[_.]/.test(`${lead}${written.replace(".", "")}${rest}`);
}

/** The dot of "Inc." goes with the name, unless it also ends the sentence. */
function withAbbreviationDot(text: string, to: number): number {
  const midSentence = /^\.(?:[,;:)'’]| +[\p{Ll}(])/u.test(after(text, to, 6));
  return midSentence && ENDS_IN_ABBREVIATION.test(before(text, to, 6)) ? to + 1 : to;
}
