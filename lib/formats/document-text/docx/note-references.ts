import { integerAt, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { formatNumber } from "./numbering/number-formats";
import { strongest } from "./styles";

export type NoteKind = "footnote" | "endnote";

const DEFAULT_FORMATS = { footnote: "decimal", endnote: "lowerRoman" };

/** Numbers footnotes and endnotes in the order in which the text refers to them. */
export class NoteReferences {
  /** Such as "footnote 2", by the note's id. */
  readonly labels = { footnote: new Map<string, string>(), endnote: new Map<string, string>() };
  private readonly counts = { footnote: 0, endnote: 0 };
  private section = 0;

  constructor(
    private readonly sections: readonly XmlNode[],
    private readonly settings: MaybeNode,
  ) {}

  /** A note with a mark of its own, such as an asterisk, takes no number. */
  refer(kind: NoteKind, id: string, customMark?: string): string {
    const label = this.labels[kind].get(id) ?? `${kind} ${customMark ?? this.nextNumber(kind)}`;
    this.labels[kind].set(id, label);
    return label;
  }

  endSection(): void {
    this.section += 1;
    for (const kind of ["footnote", "endnote"] as const) {
      if (valueAt(this.setting(kind, "numRestart")) === "eachSect") this.counts[kind] = 0;
    }
  }

  private nextNumber(kind: NoteKind): string {
    const start = integerAt(this.setting(kind, "numStart")) ?? 1;
    const format = valueAt(this.setting(kind, "numFmt")) ?? DEFAULT_FORMATS[kind];
    return formatNumber(start + this.counts[kind]++, format);
  }

  private setting(kind: NoteKind, name: string): MaybeNode {
    return strongest([this.sections[this.section], this.settings], `${kind}Pr`, name);
  }
}
