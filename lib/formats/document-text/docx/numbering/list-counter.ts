import type { XmlNode } from "@/lib/formats/office/xml";
import type { Level, ListPlace } from "./definitions";
import { formatNumber, isKnownFormat } from "./number-formats";

export interface ListNumber {
  /** As the page shows it, such as "8.2" or "(b)". */
  text: string;
  depth: number;
  format: string;
  sequence: XmlNode;
  /** Whether it has the right value, but not the look that it has on the page. */
  isApproximate: boolean;
}

/** Numbers the items of every list as Word does, when it is given them in order. */
export class ListCounter {
  private readonly counts = new Map<XmlNode, (number | undefined)[]>();
  private readonly used = new Set<Level>();

  next({ list: { sequence, levels }, depth, start }: ListPlace): ListNumber | undefined {
    const level = levels[depth];
    if (!level) return undefined;
    const counts = this.counts.get(sequence) ?? [];
    this.counts.set(sequence, counts);

    levels.forEach((other, at) => {
      if (!other) return;
      if (at > depth) {
        if (depth < other.restartedBy) counts[at] = undefined;
        return;
      }
      const count = counts[at];
      // A level that is skipped on the way down counts as having had its first item.
      if (at < depth) counts[at] = count ?? other.start;
      else counts[at] = count === undefined || this.restarts(other) ? other.start : count + 1;
      if (at === depth || count === undefined) this.used.add(other);
    });

    counts[depth] = start ?? counts[depth];

    const { format, language } = level;
    const text =
      format === "bullet" ? "•" : fillTemplate(level, levels.slice(0, depth + 1), counts);
    return { text, depth, format, sequence, isApproximate: !isKnownFormat(format, language) };
  }

  private restarts(level: Level): boolean {
    return level.startOverride !== undefined && !this.used.has(level);
  }
}

function fillTemplate(
  level: Level,
  levels: readonly (Level | undefined)[],
  counts: readonly (number | undefined)[],
): string {
  // Word shows nothing at all for a level that mentions a deeper one.
  const mentioned = [...level.template.matchAll(/%([1-9])/g)].map(([, digit]) => Number(digit));
  if (mentioned.some((other) => other > levels.length)) return "";
  const text = level.template.replace(/%([1-9])/g, (_, digit: string) => {
    const depth = Number(digit) - 1;
    const { format = "none", start = 0 } = levels[depth] ?? {};
    if (format === "bullet") return "";
    const asDigits = level.isLegal && format !== "decimalZero" && format !== "none";
    return formatNumber(counts[depth] ?? start, asDigits ? "decimal" : format);
  });
  return (level.isCapitals ? text.toUpperCase() : text).trim();
}
