import { excerpt } from "../../phrases";
import type { ListNumber } from "./list-counter";

interface Clause {
  /** Such as "8.2(b)". */
  citation: string;
  /** The number without its punctuation. */
  bare: string;
  format: string;
  /** Missing for a number that was typed. */
  automatic?: ListNumber;
}

const TYPED_CLAUSE =
  /^(?:(?:Section|SECTION|Article|ARTICLE|Clause)\s[\dIVXL]+(?:\.\d+)*\.?|\d{1,3}\.(?:\d{1,3}\.?)*)(?=\s+[\p{Lu}“"[(]|\s*$)/u;
const TYPED_ITEM = /^\((?:[a-z]{1,2}|[ivx]{1,5}|[A-Z]|\d{1,2})\)(?=\s)/;
const NAMED = /^(?:\p{L}{3,}\s|[§第제])/u;
const LONGEST_HEADING = 80;

/** Follows the clause numbers down a document, to cite a "(b)" as "section 8.2(b)". */
export class Outline {
  private open: Clause[] = [];

  automatic(number: ListNumber): string | undefined {
    const { text, depth, format, sequence } = number;
    const bare = withoutPunctuation(text);
    if (!/[\p{L}\p{N}]/u.test(bare)) return undefined;
    const isTopLevel = depth === 0 && !/[()（）]/.test(text) && !format.startsWith("lower");
    if (isTopLevel || NAMED.test(bare) || /\w[.(]+\w/.test(bare)) {
      return this.restart({
        citation: text.replace(/[.:、．\s–—-]+$/, ""),
        bare,
        format,
        automatic: number,
      });
    }
    // Sub-clauses are often a list of their own, known as siblings only by their look.
    const sibling = this.open.findIndex(({ automatic, format: other }, at) =>
      automatic?.sequence === sequence
        ? automatic.depth >= depth
        : other === format && (at > 0 || depth === automatic?.depth),
    );
    return this.descend(sibling, { bare, format, automatic: number });
  }

  /** For a paragraph that may start with a number that someone typed. */
  typed(text: string): string | undefined {
    const clause = TYPED_CLAUSE.exec(text)?.[0].replace(/\.$/, "");
    if (clause) return this.restart({ citation: clause, bare: clause, format: "clause" });
    const item = TYPED_ITEM.exec(text)?.[0];
    if (!item) return undefined;
    const bare = withoutPunctuation(item);
    const format = this.formatOfTyped(bare);
    const sibling = this.open.findLastIndex((other) => other.format === format);
    return this.descend(sibling, { bare, format });
  }

  heading(text: string): string {
    this.open = [];
    return `heading “${excerpt(text, LONGEST_HEADING)}”`;
  }

  /** "(i)" is a letter after "(h)", and a numeral anywhere else. */
  private formatOfTyped(bare: string): string {
    if (/\d/.test(bare)) return "typedDigit";
    if (/[A-Z]/.test(bare)) return "upperLetter";
    const letter = this.open.findLast(({ format }) => format === "lowerLetter")?.bare ?? "";
    const isNextLetter =
      letter.length === bare.length && letter.charCodeAt(0) + 1 === bare.charCodeAt(0);
    return /^[ivx]+$/.test(bare) && !isNextLetter ? "lowerRoman" : "lowerLetter";
  }

  private restart(clause: Clause): string {
    this.open = [clause];
    return labelFor(clause.citation);
  }

  private descend(sibling: number, clause: Omit<Clause, "citation">): string {
    if (sibling >= 0) this.open.length = sibling;
    const citation = `${this.open.at(-1)?.citation ?? ""}(${clause.bare})`;
    this.open.push({ ...clause, citation });
    return labelFor(citation);
  }
}

function withoutPunctuation(number: string): string {
  return number.replace(/^[([（]+|[)\]）.:、．\s]+$/g, "");
}

function labelFor(citation: string): string {
  const short = citation.replace(/^section\s+/i, "");
  return NAMED.test(short) ? short : `section ${short}`;
}
