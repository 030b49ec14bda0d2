import { lineBreakOf, lineEnd, lineStart } from "../text";
import { type Draft, type DraftMap, isNode, unwrap } from "./draft";
import { asRevision, type Member, pairMembers, type Revision } from "./members";
import { printInline, reviseFlow } from "./print-flow";
import { blockScalar, inlineScalar, isBlockScalar } from "./scalars";
import { childrenOf, type YamlCollection, type YamlNode } from "./tree";

const INDENT = 2;
const COMMENT = /(?<=\s)#[^\r\n]*/g;

/**
 * Prints indented YAML, copying from the source whatever a draft leaves alone. Printed text starts
 * at a key or dash, after its indentation, and stops before its last line break.
 */
export class BlockPrinter {
  private readonly lineBreak: string;

  constructor(
    private readonly source: string,
    private readonly useBlockScalars: boolean,
  ) {
    this.lineBreak = lineBreakOf(source);
  }

  print(draft: Draft[] | DraftMap, indent: number): string {
    const members = pairMembers(draft).map((member) => this.member(member, indent));
    return members.join(this.newLine(indent));
  }

  /** Replaces the source from the start of the collection to the end of its last line. */
  revise(revision: Revision): string {
    const { node, draft } = revision;
    if (node.flow) return reviseFlow(this.source, revision) + this.restOfLine(node);

    const indent = this.columnOf(node.range.from);
    const members = pairMembers(draft, node);
    const { leads, trailing } = this.leadsOf(node, members, indent);
    const printed = members.map((member) => {
      return (leads.get(member.previous) ?? this.newLine(indent)) + this.member(member, indent);
    });
    return printed.join("").trimStart() + trailing;
  }

  /** The comments and blank lines above each member. A removed member passes its comments on. */
  private leadsOf(
    node: YamlCollection,
    members: Member[],
    indent: number,
  ): { leads: Map<YamlNode | undefined, string>; trailing: string } {
    const surviving = new Set(members.map((member) => member.previous));
    const leads = new Map<YamlNode | undefined, string>();
    let orphaned = "";
    let end: number | undefined;
    for (const child of childrenOf(node)) {
      const lead =
        end === undefined ? this.newLine(indent) : this.source.slice(end, child.head.from);
      if (surviving.has(child)) {
        leads.set(child, orphaned + lead);
        orphaned = "";
      } else {
        // An item that leaves a list may be moving to another, with its comments.
        const beside = node.kind === "map" ? this.commentsBeside(child) : [];
        orphaned += [lead.trimEnd(), ...beside].join(this.newLine(indent));
      }
      end = lineEnd(this.source, child.range.to);
    }
    return { leads, trailing: orphaned };
  }

  private member({ key, draft, previous }: Member, indent: number): string {
    if (!previous) {
      if (key !== undefined)
        return `${inlineScalar(key, false)}:${this.value(draft, indent, true)}`;
      return this.movedItem(draft, indent) ?? `-${this.value(draft, indent, false)}`;
    }
    const { head, range } = previous;
    if (draft === previous)
      return this.source.slice(head.from, range.to) + this.restOfLine(previous);
    const revision = asRevision(previous, draft);
    if (revision) return this.source.slice(head.from, range.from) + this.revise(revision);
    return this.replaced(previous, this.value(draft, indent, key !== undefined, previous));
  }

  /** What follows a colon or dash, with the space or line break between. */
  private value(draft: Draft, indent: number, afterKey: boolean, previous?: YamlNode): string {
    const data = unwrap(draft);
    if (typeof data !== "object" || data === null) {
      const lines = this.useBlockScalars ? blockScalar(data, previous) : null;
      if (lines) return ` ${this.indented(lines, indent)}`;
    } else if (pairMembers(data).length > 0 && !isFlowList(previous)) {
      const gap = afterKey ? this.newLine(indent + INDENT) : " ";
      return gap + this.print(data, indent + INDENT);
    }
    return ` ${printInline(draft, false, previous)}`;
  }

  /** Puts a new value after the old one's key or dash, and keeps the comments beside it. */
  private replaced(previous: YamlNode, value: string): string {
    const { head, range } = previous;
    const gap = this.source.slice(head.to, range.from);
    if (isInline(previous) && !value.includes("\n") && /^ +$/.test(gap)) {
      return (
        this.source.slice(head.from, range.from) + value.trimStart() + this.restOfLine(previous)
      );
    }

    const comments = this.commentsBeside(previous).map((comment) => ` ${comment}`);
    const split = lineEnd(value, 0);
    return (
      this.source.slice(head.from, head.to) +
      value.slice(0, split) +
      comments.join("") +
      value.slice(split)
    );
  }

  /** The comments between a key and its value, and at the end of the value's own line. */
  private commentsBeside(node: YamlNode): string[] {
    const { head, range } = node;
    let text = this.source.slice(head.to, range.from);
    if (isBlockScalar(node))
      text += this.source.slice(range.from, lineEnd(this.source, range.from));
    else if (isInline(node)) text += this.restOfLine(node);
    return text.match(COMMENT) ?? [];
  }

  /** The source of a list item that comes from another block list, at its new indentation. */
  private movedItem(draft: Draft, indent: number): string | null {
    if (!isNode(draft) || draft.kind === "scalar" || draft.aliasOf) return null;
    const { head, range } = draft;
    if (this.source.slice(head.from, head.to) !== "-") return null;
    const oldIndent = new RegExp(`^ {0,${this.columnOf(head.from)}}`);
    const text = this.source.slice(head.from, range.to) + this.restOfLine(draft);
    return this.indented(
      text.split(/\r?\n/).map((line) => line.replace(oldIndent, "")),
      indent,
    );
  }

  private indented(lines: string[], indent: number): string {
    const padded = lines.map((line, index) =>
      index === 0 || line === "" ? line : " ".repeat(indent) + line,
    );
    return padded.join(this.lineBreak);
  }

  private restOfLine({ range }: YamlNode): string {
    return this.source.slice(range.to, lineEnd(this.source, range.to));
  }

  private columnOf(offset: number): number {
    return offset - lineStart(this.source, offset);
  }

  private newLine(indent: number): string {
    return this.lineBreak + " ".repeat(indent);
  }
}

function isInline(node: YamlNode): boolean {
  if (node.kind === "scalar") return !isBlockScalar(node);
  return node.flow || node.aliasOf !== undefined;
}

function isFlowList(node: YamlNode | undefined): boolean {
  return node?.kind === "list" && node.flow && node.items.length > 0;
}
