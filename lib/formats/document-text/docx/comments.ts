import {
  childrenNamed,
  descendants,
  indexBy,
  isTrue,
  type MaybeNode,
} from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { excerpt } from "../phrases";
import { addPiece, authorOf, type Piece, writePieces } from "./marks";

const LONGEST_ANCHOR = 300;

/** Numbers the comments as the text comes to them, and gathers the passage that each is about. */
export class Comments {
  private readonly byId: Map<string, XmlNode>;
  private readonly threads: Map<string, XmlNode>;
  private readonly idsByParagraph: Map<string | undefined, string>;
  private readonly numbers = new Map<string, number>();
  private readonly anchors = new Map<string, Piece[]>();
  private readonly open = new Set<string>();

  /** Replies and resolutions are in a part of their own, which knows a comment by its last paragraph. */
  constructor(comments: MaybeNode, threads: MaybeNode) {
    this.byId = indexBy(childrenNamed(comments, "comment"), "id");
    this.threads = indexBy(childrenNamed(threads, "commentEx"), "paraId");
    this.idsByParagraph = new Map([...this.byId].map(([id, node]) => [lastParagraphId(node), id]));
  }

  /** Follows the start or end of a commented passage, and ignores any other element. */
  notice({ name, attributes: { id = "" } }: XmlNode): void {
    if (name === "commentRangeEnd") this.open.delete(id);
    if (name !== "commentRangeStart") return;
    this.open.add(id);
    this.anchors.set(id, []);
  }

  hear(piece: Piece): void {
    if (piece.text === "") return;
    for (const id of this.open) addPiece(this.anchors.get(id) ?? [], piece);
  }

  /** The mark that stands in the text. */
  refer(id: string): string {
    this.open.delete(id);
    return this.byId.has(id) ? `[comment ${this.numberOf(id)}]` : "";
  }

  /** Every comment, even one that the text never refers to. */
  list(): { node: XmlNode; label: string; heading: string }[] {
    this.open.clear();
    return [...this.byId]
      .map(([id, node]) => ({ id, node, number: this.numberOf(id) }))
      .sort((a, b) => a.number - b.number)
      .map(({ id, node, number }) => ({
        node,
        label: `comment ${number}`,
        heading: `Comment ${number} by ${authorOf(node)}${this.circumstances(id, node)}`,
      }));
  }

  private circumstances(id: string, node: XmlNode): string {
    const { done, paraIdParent } = this.threads.get(lastParagraphId(node) ?? "")?.attributes ?? {};
    const parent = paraIdParent && this.idsByParagraph.get(paraIdParent);
    const anchor = quote(this.anchors.get(id) ?? []);
    const subject = parent
      ? `, replying to comment ${this.numberOf(parent)}`
      : anchor && `, on “${anchor}”`;
    return (isTrue(done) ? ", resolved" : "") + subject;
  }

  private numberOf(id: string): number {
    const number = this.numbers.get(id) ?? this.numbers.size + 1;
    this.numbers.set(id, number);
    return number;
  }
}

export function lastParagraphId(comment: XmlNode): string | undefined {
  return descendants(comment, "p").at(-1)?.attributes.paraId;
}

/** A passage with tracked changes is quoted whole, since a cut could part a mark from its end. */
function quote(pieces: readonly Piece[]): string {
  const isMarked = pieces.some(({ marks }) => marks.length > 0);
  return excerpt(writePieces(pieces), isMarked ? Infinity : LONGEST_ANCHOR);
}
