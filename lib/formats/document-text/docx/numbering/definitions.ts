import {
  child,
  childrenNamed,
  descendants,
  indexBy,
  integerAt,
  isOn,
  type MaybeNode,
  valueAt,
} from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { strongest, type Styles } from "../styles";

export const LEVEL_COUNT = 9;

export interface Level {
  start: number;
  /** Set when this list restarts the level the first time that it uses it. */
  startOverride: number | undefined;
  format: string;
  /** Such as "%1.%2". */
  template: string;
  /** The level starts again after an item on any of this many top levels. */
  restartedBy: number;
  /** Legal numbering writes every level as digits, so that Article IV has a section 4.1. */
  isLegal: boolean;
  isCapitals: boolean;
  styleId: string | undefined;
  language: string | undefined;
}

export interface List {
  /** Lists with one abstract definition count on from each other. */
  sequence: XmlNode;
  levels: (Level | undefined)[];
}

export interface ListPlace {
  list: List;
  depth: number;
  /** The number that a field sets for itself. */
  start?: number;
}

/** What numbering.xml and the styles say about which paragraph belongs to which list. */
export class ListDefinitions {
  private readonly instances: Map<string, XmlNode>;
  private readonly abstracts: Map<string, XmlNode>;
  private readonly lists = new Map<string, List | undefined>();

  constructor(
    root: MaybeNode,
    private readonly styles: Styles,
  ) {
    this.instances = indexBy(childrenNamed(root, "num"), "numId");
    this.abstracts = indexBy(childrenNamed(root, "abstractNum"), "abstractNumId");
  }

  placeOf(properties: MaybeNode): ListPlace | undefined {
    const styles = this.styles.ofParagraph(properties);
    const sets = [properties, ...styles.map((style) => child(style, "pPr"))];
    const list = this.list(valueAt(strongest(sets, "numPr", "numId")) ?? "0");
    if (!list) return undefined;

    // A level can claim a style, which then need not name the level.
    const styleDepths = styles.map((style) => {
      const claimed = list.levels.findIndex((level) => level?.styleId === style.attributes.styleId);
      return integerAt(style, "pPr", "numPr", "ilvl") ?? (claimed < 0 ? undefined : claimed);
    });
    const depths = [integerAt(properties, "numPr", "ilvl"), ...styleDepths];
    return { list, depth: depths.find((depth) => depth !== undefined) ?? 0 };
  }

  /** `name` is in lower case. */
  named(name: string): List | undefined {
    if (name === "") return undefined;
    const id = [...this.instances.keys()].find(
      (other) => valueAt(this.abstractOf(other), "name")?.toLowerCase() === name,
    );
    return this.list(id ?? "0");
  }

  /** The id 0 turns off the numbering that a style would give. */
  private list(id: string): List | undefined {
    if (id !== "0" && !this.lists.has(id)) this.lists.set(id, this.readList(id));
    return this.lists.get(id);
  }

  private readList(id: string): List | undefined {
    const sequence = this.followStyleLink(this.abstractOf(id));
    if (!sequence) return undefined;
    const levels = indexBy(childrenNamed(sequence, "lvl"), "ilvl");
    const overrides = indexBy(childrenNamed(this.instances.get(id), "lvlOverride"), "ilvl");
    return {
      sequence,
      levels: Array.from({ length: LEVEL_COUNT }, (_, depth) =>
        readLevel(levels.get(String(depth)), overrides.get(String(depth)), depth, this.styles),
      ),
    };
  }

  private abstractOf(id: string | undefined): MaybeNode {
    return this.abstracts.get(valueAt(this.instances.get(id ?? ""), "abstractNumId") ?? "");
  }

  /** A definition may only point at a list style, whose own definition has the levels. */
  private followStyleLink(abstract: MaybeNode): MaybeNode {
    const link = valueAt(abstract, "numStyleLink");
    if (link === undefined) return abstract;
    const [style] = this.styles.chain(link);
    return (
      [...this.abstracts.values()].find((other) => valueAt(other, "styleLink") === link) ??
      this.abstractOf(valueAt(style, "pPr", "numPr", "numId"))
    );
  }
}

function readLevel(
  base: MaybeNode,
  override: MaybeNode,
  depth: number,
  styles: Styles,
): Level | undefined {
  const sets = [child(override, "lvl"), base];
  const level = sets[0] ?? base;
  if (!level) return undefined;
  const startOverride = integerAt(override, "startOverride");
  const format = (descendants(level, "numFmt")[0] ?? child(base, "numFmt"))?.attributes;
  return {
    start: startOverride ?? integerAt(strongest(sets, "start")) ?? 0,
    startOverride,
    format: (format?.val === "custom" ? format.format : format?.val) ?? "decimal",
    template: valueAt(strongest(sets, "lvlText")) ?? "",
    restartedBy: Math.min(integerAt(level, "lvlRestart") ?? depth, depth),
    isLegal: isOn(child(level, "isLgl")),
    isCapitals: isOn(child(level, "rPr", "caps")),
    styleId: valueAt(strongest(sets, "pStyle")),
    language: valueAt(strongest([child(level, "rPr"), styles.runDefaults], "lang")),
  };
}
