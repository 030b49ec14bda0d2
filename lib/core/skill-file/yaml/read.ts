import {
  type Alias,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { LIMITS } from "../limits";
import type { TextRange } from "../types";
import { childrenOf, type Primitive, type YamlEntry, type YamlNode } from "./tree";

export type YamlFault =
  | { kind: "syntax"; code: ErrorCode; range: TextRange }
  | { kind: "duplicate"; first: YamlEntry; second: YamlEntry; range: TextRange }
  | { kind: "too-deep" | "too-many-aliases"; range: TextRange };

export interface YamlReading {
  /** Best effort when there is a fault. */
  root: YamlNode;
  fault: YamlFault | null;
}

const PARSE_OPTIONS = {
  keepSourceTokens: true,
  prettyErrors: false,
  resolveKnownTags: false,
  schema: "core",
  // The library's check is quadratic, and does not say where the first key is.
  uniqueKeys: false,
} as const;

const HEAD_TOKENS = new Set(["anchor", "tag", "explicit-key-ind", "seq-item-ind"]);

/** Reads the YAML in `range` into a tree that knows where everything is written. Never throws. */
export function readYaml(source: string, range: TextRange): YamlReading {
  const builder = new TreeBuilder(source, range.from);
  const start = { from: range.from, to: range.from };
  try {
    const { contents, errors } = parse(source.slice(range.from, range.to));
    const root = builder.build(contents, start, 1);
    const [error] = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (!error || builder.fault?.kind === "too-deep") return { root, fault: builder.fault };
    return { root, fault: { kind: "syntax", code: error.code, range: builder.rangeOf(error.pos) } };
  } catch {
    // The library reports mistakes as data. It throws only when nesting exhausts the stack.
    return { root: nothingAfter(start), fault: { kind: "too-deep", range } };
  }
}

/** The library makes an Error of every mistake. With thousands, stack traces take most of the time. */
function parse(text: string): Document.Parsed {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(text, PARSE_OPTIONS);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function nothingAfter(head: TextRange): YamlNode {
  const range = { from: head.to, to: head.to };
  return { kind: "scalar", value: null, style: "PLAIN", text: "", head, range };
}

class TreeBuilder {
  fault: YamlFault | null = null;
  private readonly anchors = new Map<string, YamlNode>();
  private expansions = 0;

  constructor(
    private readonly source: string,
    private readonly offset: number,
  ) {}

  rangeOf([from, to]: readonly [number, number, ...number[]]): TextRange {
    return { from: this.offset + from, to: this.offset + to };
  }

  build(node: ParsedNode | null, head: TextRange, depth: number): YamlNode {
    if (node === null) return nothingAfter(head);
    if (isAlias(node)) return this.alias(node, head, depth);
    if (!isScalar(node) && depth > LIMITS.yamlDepth) {
      const from = this.offset + node.range[0];
      this.fault ??= { kind: "too-deep", range: { from, to: from + 1 } };
      return nothingAfter(head);
    }

    // An anchor becomes usable once its value is complete, which rules out cycles.
    if (node.anchor) this.anchors.delete(node.anchor);
    let built: YamlNode;
    if (isMap(node)) built = this.map(node, head, depth);
    else if (isSeq(node)) built = this.list(node, head, depth);
    else built = this.scalar(node, head);
    if (node.anchor) this.anchors.set(node.anchor, built);
    return built;
  }

  private scalar(node: Scalar.Parsed, head: TextRange): YamlNode {
    const range = this.rangeOf(node.range);
    if (range.from === range.to) return nothingAfter(head);
    // A block scalar owns its last line break. No other value does.
    if (this.source[range.to - 1] === "\n") range.to -= this.source[range.to - 2] === "\r" ? 2 : 1;
    const value = node.value as Primitive;
    return { kind: "scalar", value, style: node.type ?? "PLAIN", text: node.source, head, range };
  }

  private list(node: YAMLSeq.Parsed, head: TextRange, depth: number): YamlNode {
    const flow = node.flow === true;
    const tokens: CST.CollectionItem[] = node.srcToken?.items ?? [];
    const items = node.items.map((item, index) => {
      const from = this.headStart(tokens[index]) ?? this.offset + item.range[0];
      return this.build(item, { from, to: flow ? from : from + 1 }, depth + 1);
    });
    return { kind: "list", flow, items, head, ...this.extent(node, items) };
  }

  private map(node: YAMLMap.Parsed, head: TextRange, depth: number): YamlNode {
    const entries = new Map<string, YamlEntry>();
    for (const pair of node.items) {
      const entry = this.entry(pair, depth + 1);
      const first = entries.get(entry.key.text);
      if (first) this.fault ??= { kind: "duplicate", first, second: entry, range: entry.key.range };
      else entries.set(entry.key.text, entry);
    }
    const values = Array.from(entries.values(), (entry) => entry.value);
    return { kind: "map", flow: node.flow === true, entries, head, ...this.extent(node, values) };
  }

  private entry(pair: Pair<ParsedNode, ParsedNode | null>, depth: number): YamlEntry {
    const from = this.headStart(pair.srcToken) ?? this.offset + pair.key.range[0];
    const key = this.build(pair.key, { from, to: from }, depth);
    const colon = pair.srcToken?.sep?.find((token) => token.type === "map-value-ind");
    const to = colon ? this.offset + colon.offset + 1 : key.range.to;
    return { key, value: this.build(pair.value, { from, to }, depth) };
  }

  private alias(node: Alias.Parsed, head: TextRange, depth: number): YamlNode {
    const range = this.rangeOf(node.range);
    const target = this.anchors.get(node.source);
    if (!target) this.fault ??= { kind: "syntax", code: "BAD_ALIAS", range };
    if (!target || !this.mayExpand(target, depth, range, 1)) return nothingAfter(head);
    return { ...target, head, range, aliasOf: target };
  }

  /** Counts what an alias brings in, its own aliases included, and stops at the first limit. */
  private mayExpand(node: YamlNode, depth: number, range: TextRange, cost: number): boolean {
    this.expansions += cost;
    if (this.expansions > LIMITS.aliasExpansions)
      this.fault ??= { kind: "too-many-aliases", range };
    if (node.kind !== "scalar" && depth > LIMITS.yamlDepth)
      this.fault ??= { kind: "too-deep", range };
    if (this.fault) return false;
    return childrenOf(node).every((child) =>
      this.mayExpand(child, depth + 1, range, child.aliasOf ? 1 : 0),
    );
  }

  private headStart(item: CST.CollectionItem | undefined): number | undefined {
    const token = item?.start.find(({ type }) => HEAD_TOKENS.has(type));
    return token && this.offset + token.offset;
  }

  /** A block collection runs from its first member to its last, without the comments around. */
  private extent(
    node: YAMLMap.Parsed | YAMLSeq.Parsed,
    members: YamlNode[],
  ): { range: TextRange; text: string } {
    const range = this.rangeOf(node.range);
    if (!node.flow) {
      range.from = members[0]?.head.from ?? range.from;
      range.to = members.at(-1)?.range.to ?? range.to;
    }
    return { range, text: this.source.slice(range.from, range.to) };
  }
}
