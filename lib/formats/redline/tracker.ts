import type { Span } from "@/lib/core/citations/find-quote";
import { isBlackedOut } from "../document-text/docx/run-look";
import { child, valueAt } from "../office/find";
import { XmlNode } from "../office/xml";
import { type Atom, type BodyText, type Field, NOTE_MARK } from "./body-text";
import { ancestorsOf, element, parentOf, renumber, textElement } from "./elements";
import { breakBefore, markBreak, restyle, type Stamp } from "./paragraph-marks";
import { spellOutField } from "./spell-out-field";
import type { Edit } from "./word-edits";

/** What a tracker needs from the rest of the file. */
export interface Surroundings {
  stamp: Stamp;
  /** Addresses, by the ids that links give. */
  links: Map<string, string>;
  nextStyles: Map<string, string>;
}

const DELETED_AS: Partial<Record<string, string>> = { t: "delText", instrText: "delInstrText" };
const LINK_LOOK = ["rStyle", "color", "u"];
/** Contracts often set whole clauses in a heading style, and a clause is followed by its like. */
const CLAUSE = /.{60}[.;:]\W*$/;

const isInsertion = ({ name }: XmlNode): boolean => name === "ins" || name === "moveTo";
const isEnclosing = ({ name }: XmlNode): boolean => name === "hyperlink" || name === "fldSimple";

/** Makes edits as tracked changes. Offsets stay those of the body as it was read. */
export class Tracker {
  /** The references to footnotes and endnotes that it has deleted. */
  readonly deletedNotes: XmlNode[] = [];
  private readonly ours = new Set<XmlNode>();

  constructor(
    private readonly body: BodyText,
    private readonly around: Surroundings,
  ) {}

  /** Returns the elements that it made, in order. Make a later edit before an earlier one. */
  apply(edit: Edit): XmlNode[] {
    const { from, to, insert } = edit;
    this.cutAt(from);
    this.cutAt(to);
    const removed = this.body.atoms.slice(this.indexAt(from), this.indexAt(to));
    const inText = removed.filter(({ node }) => node.name !== "p");
    const look = insert ? this.lookFor(edit, inText[0]) : undefined;
    const paragraphLook = insert.includes("\n") ? this.prevailingLook(from) : undefined;
    // A field whose text was deleted would fill itself in again.
    const fieldParts = this.fieldsGoneWith(edit).flatMap((field) => this.partsOf(field));

    const made = inText.map((atom) => this.remove(atom.node, (node) => (atom.node = node)));
    for (const { node } of removed) {
      if (node.name === "p") markBreak(node, this.change("del"));
      if (node.name.endsWith("noteReference")) this.deletedNotes.push(node);
    }
    for (const node of fieldParts) this.remove(node);

    if (insert)
      made.push(...this.insert(edit, this.placeFor(edit, made.at(-1)), look, paragraphLook));
    return made;
  }

  /** The index of the atom that holds this offset. */
  private indexAt(offset: number): number {
    const { atoms } = this.body;
    let [low, high] = [0, atoms.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((atoms[middle] as Atom).to <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private cutAt(offset: number): void {
    const { atoms, text } = this.body;
    const index = this.indexAt(offset);
    const atom = atoms[index];
    if (!atom || atom.from === offset) return;
    const halves = [
      { from: atom.from, to: offset },
      { from: offset, to: atom.to },
    ].map((half) => ({ ...half, node: textElement("t", text.slice(half.from, half.to)) }));
    atom.node.before(...halves.map(({ node }) => node)).remove();
    atoms.splice(index, 1, ...halves);
  }

  /** The text that an insertion continues or, at the start of a paragraph, comes before. */
  private neighbourOf(offset: number): Atom | undefined {
    const index = this.indexAt(offset);
    const sides = [this.body.atoms[index - 1], this.body.atoms[index]];
    return sides.find((atom) => atom && atom.node.name !== "p");
  }

  /** New text looks like the text that it replaces or continues, but not like a bar, link or prompt. */
  private lookFor({ from, to }: Edit, replaced: Atom | undefined): XmlNode | undefined {
    let at = from;
    while (this.body.text[at - 1] === NOTE_MARK) at -= 1;
    const model = replaced ?? this.neighbourOf(at);
    if (!model) return undefined;
    const holdsModel = (span: Span): boolean => span.from <= model.from && model.to <= span.to;

    const prompt = this.body.controls.find((one) => one.showsPrompt && holdsModel(one));
    if (prompt) {
      const settings = child(prompt.node, "sdtPr");
      const isFilled = !prompt.isInline || (from < to && to <= prompt.to);
      // Otherwise Word takes the new text for the prompt, and drops it at the first keystroke.
      if (isFilled) child(settings, "showingPlcHdr")?.remove();
      return child(settings, "rPr");
    }
    const look = child(parentOf(model.node), "rPr")?.clone();
    if (isBlackedOut(look)) return undefined;
    const style = child(look, "rStyle");
    if (style && style.attributes.val === "PlaceholderText") style.remove();
    if (this.body.fields.some((one) => one.isLink && holdsModel(one)))
      for (const name of LINK_LOOK) child(look, name)?.remove();
    return look;
  }

  /** How most of a paragraph's text looks, which is not how its run-in heading or a bold term does. */
  private prevailingLook(offset: number): XmlNode | undefined {
    const { atoms } = this.body;
    const isText = (index: number): boolean => (atoms[index]?.node.name ?? "p") !== "p";
    let index = this.indexAt(offset);
    while (isText(index - 1)) index -= 1;

    const lengths = new Map<string, number>();
    let most: { atom?: Atom; length: number } = { length: 0 };
    for (; isText(index); index += 1) {
      const atom = atoms[index] as Atom;
      const look = String(child(parentOf(atom.node), "rPr"));
      const length = (lengths.get(look) ?? 0) + atom.to - atom.from;
      lengths.set(look, length);
      if (length > most.length) most = { atom, length };
    }
    return this.lookFor({ from: offset, to: offset, insert: "" }, most.atom);
  }

  /** One with no text, such as a tick box, is not part of a word beside it that is replaced. */
  private fieldsGoneWith({ from, to, insert }: Edit): Field[] {
    if (from === to) return [];
    return this.body.fields.filter(
      (field) =>
        from <= field.from && field.to <= to && (!insert || (field.from < to && from < field.to)),
    );
  }

  private partsOf(field: Field): XmlNode[] {
    const [first] = field.nodes;
    if (first && isEnclosing(first)) {
      // A link that an earlier round deleted has nothing left to delete.
      if (field.isLink && field.from === field.to) return [];
      field.nodes = spellOutField(first, this.around.links);
    }
    return field.nodes;
  }

  /** Gives a node a run of its own, with the same formatting. */
  private isolate(node: XmlNode): XmlNode {
    const run = parentOf(node);
    const content = run.children.filter(({ name }) => name !== "rPr");
    const at = content.indexOf(node);
    const runOf = (nodes: XmlNode[]): XmlNode => this.run(child(run, "rPr"), nodes, "copy");
    if (at > 0) run.before(runOf(content.slice(0, at)));
    if (at < content.length - 1) run.after(runOf(content.slice(at + 1)));
    return run;
  }

  private run(look: XmlNode | undefined, content: XmlNode[], kind: "copy" | "new"): XmlNode {
    const properties = look?.clone();
    const earlierChange = child(properties, "rPrChange");
    if (earlierChange && kind === "copy") renumber(earlierChange, this.around.stamp().id);
    else earlierChange?.remove();
    return element("r", {}, [...(properties ? [properties] : []), ...content]);
  }

  private remove(node: XmlNode, onRenamed?: (node: XmlNode) => void): XmlNode {
    const run = this.isolate(node);
    const name = DELETED_AS[node.name];
    if (name) {
      const renamed = textElement(name, node.text);
      node.after(renamed).remove();
      onRenamed?.(renamed);
    }
    const siblings = parentOf(run).children;
    const previous = siblings[siblings.indexOf(run) - 1];
    const wrapper =
      previous?.name === "del" && this.ours.has(previous) ? previous : this.change("del");
    if (wrapper !== previous) run.before(wrapper);
    return wrapper.append(run);
  }

  private change(kind: "ins" | "del"): XmlNode {
    const change = element(kind, this.around.stamp());
    this.ours.add(change);
    return change;
  }

  /** An empty insertion, put where the new text belongs. */
  private placeFor(edit: Edit, deletion: XmlNode | undefined): XmlNode {
    const insertion = this.change("ins");
    const anchor = this.anchorFor(edit, deletion);
    if (!anchor) this.body.atoms[this.indexAt(edit.from)]?.node.append(insertion);
    else if (anchor.isBefore) this.outside(anchor.node, edit).after(insertion);
    else this.outside(anchor.node, edit).before(insertion);
    // One insertion cannot stand inside another, so the earlier one is parted round it.
    while (isInsertion(parentOf(insertion))) this.liftOut(insertion);
    return insertion;
  }

  /** What the new text stands next to. Inside a field, it would be lost when that is updated. */
  private anchorFor(
    { from, to }: Edit,
    deletion: XmlNode | undefined,
  ): { node: XmlNode; isBefore: boolean } | undefined {
    const holderOf = (node: XmlNode): XmlNode => {
      if (isEnclosing(node)) return node;
      const run = this.isolate(node);
      return this.ours.has(parentOf(run)) ? parentOf(run) : run;
    };
    const { fields } = this.body;
    const fieldEnd = fields.findLast((field) => field.to === to && field.from < to)?.nodes.at(-1);
    if (fieldEnd) return { node: holderOf(fieldEnd), isBefore: true };
    if (deletion) return { node: deletion, isBefore: true };

    const neighbour = this.neighbourOf(from);
    if (neighbour?.to === from) return { node: holderOf(neighbour.node), isBefore: true };
    const next = fields.findLast((field) => field.from === from)?.nodes[0] ?? neighbour?.node;
    return next && { node: holderOf(next), isBefore: false };
  }

  /** Words that are added at the edge of a content control are not part of what it holds. */
  private outside(node: XmlNode, { from, to }: Edit): XmlNode {
    if (from < to) return node;
    const atEdge = this.body.controls
      .filter((control) => control.isInline && (control.from === from || control.to === from))
      .map((control) => control.node);
    return ancestorsOf(node).findLast((ancestor) => atEdge.includes(ancestor)) ?? node;
  }

  private liftOut(node: XmlNode): void {
    const container = parentOf(node);
    const rest = new XmlNode(container.tag, { ...container.written });
    renumber(rest, this.around.stamp().id);
    rest.append(...container.children.slice(container.children.indexOf(node) + 1));
    container.after(node, rest);
    for (const half of [container, rest]) if (half.children.length === 0) half.remove();
  }

  private insert(edit: Edit, first: XmlNode, inLine?: XmlNode, ofParagraph?: XmlNode): XmlNode[] {
    const made = [first];
    const content = (line: string): XmlNode[] =>
      line
        .split(/(\t)/)
        .filter(Boolean)
        .map((part) => (part === "\t" ? element("tab") : textElement("t", part)));

    const lines = edit.insert.split("\n");
    const isEdge = (at: number): boolean => /^[\n\u2029]?$/.test(this.body.text.charAt(at));
    let hasLeftHeading = false;
    lines.forEach((line, index) => {
      const opens = index > 0 || isEdge(edit.from - 1);
      const closes = index < lines.length - 1 || isEdge(edit.to);
      const look = lines.length > 1 && opens && closes ? ofParagraph : inLine;
      let insertion = made.at(-1) as XmlNode;
      if (index > 0 && parentOf(insertion).name === "p") {
        const next = this.change("ins");
        insertion.after(next);
        breakBefore(next, this.around.stamp);
        made.push((insertion = next));
        if (index === 1) hasLeftHeading = this.leaveHeading(parentOf(next), edit);
      } else if (index > 0) insertion.append(this.run(look, [element("br")], "new"));
      if (line) insertion.append(this.run(hasLeftHeading ? undefined : look, content(line), "new"));
    });
    for (const insertion of made) if (insertion.children.length === 0) insertion.remove();
    return made.filter((insertion) => insertion.parent);
  }

  /** Does what Word does on Enter at the end of a heading, and says whether it was one. */
  private leaveHeading(paragraph: XmlNode, { from, to }: Edit): boolean {
    const { text } = this.body;
    const properties = child(paragraph, "pPr");
    const next = this.around.nextStyles.get(valueAt(properties, "pStyle") ?? "");
    const isAtEnd = /[\n\u2029]/.test(text.charAt(to));
    const isClause = CLAUSE.test(text.slice(Math.max(0, from - 80), from));
    // A paragraph records one change of its formatting, and another's must not be written over.
    if (!properties || child(properties, "pPrChange")) return false;
    if (!next || !isAtEnd || isClause) return false;
    restyle(properties, next, this.around.stamp);
    return true;
  }
}
