import { counted } from "../phrases";
import type { Mark } from "./marks";

type Finding =
  | Mark["kind"]
  | "comment"
  | "picture"
  | "object"
  | "unconverted"
  | "fieldNumber"
  | "unknownFormat"
  | "renumbered";

/** Counts what the attorney should be told of. */
export class Findings {
  /** Whether anything but white space and our own marks has been read. */
  hasText = false;
  private readonly counts = new Map<Finding, number>();
  private readonly authors = new Set<string>();

  add(finding: Finding): void {
    this.counts.set(finding, this.count(finding) + 1);
  }

  addMark({ kind, author }: Mark): void {
    this.add(kind);
    if (author) this.authors.add(author);
  }

  count(finding: Finding): number {
    return this.counts.get(finding) ?? 0;
  }

  notices(): string[] {
    const changes = this.count("inserted") + this.count("deleted");
    const some = (finding: Finding, noun: string, rest: string): string | false =>
      this.count(finding) > 0 && `Has ${counted(this.count(finding), noun)}${rest}`;
    return [
      changes > 0 &&
        `Has ${counted(changes, "tracked change")} by ${counted(this.authors.size, "author")}, marked as inserted or deleted.`,
      this.count("renumbered") > 0 &&
        "The tracked changes renumber some clauses. Each shows its new number, then its old one.",
      some("comment", "comment", ", which the model will see."),
      this.count("hidden") > 0 && "Has hidden text, which the model will see marked as hidden.",
      this.count("redacted") > 0 &&
        "Has blacked-out text. The model sees [redacted] in its place, but the words may still be in the file.",
      this.count("struck through") > 0 &&
        "Has text that is struck through without being a tracked change. It is marked as struck through.",
      some("picture", "picture", ". Text in pictures is not read."),
      some("object", "embedded object", ". Charts, diagrams and attached files are not read."),
      this.count("unconverted") > 0 &&
        "Part of the text is missing, because it is in a form that only Word converts. Open the file in Word, save it, and add it again.",
      this.count("fieldNumber") > 0 &&
        "Some clause numbers are LISTNUM fields that name no level, so it is worked out from the numbers before them. Check one in Word before you cite it.",
      this.count("unknownFormat") > 0 &&
        "Some clause numbers are in a script or a language that is not supported, and are shown as digits or in English.",
    ].filter((notice) => notice !== false);
  }
}
