import type { Element, Node } from "@xmldom/xmldom";
import type { Span } from "@/lib/core/citations/find-quote";
import { type Atom, type BodyText, type Field, NOTE_MARK } from "./body-text";
import { breakBefore, markBreak, restyle, type Stamp } from "./paragraph-marks";
import { spellOutField } from "./spell-out-field";
import type { Edit } from "./word-edits";
import { ancestorsOf, childNamed, elementsOf, insertAfter, parentOf, type WordXml } from "./xml";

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

const isInsertion = ({ localName }: Element): boolean =>
  localName === "ins" || localName === "moveTo";
const isEnclosing = ({ localName }: Element): boolean =>
  localName === "hyperlink" || localName === "fldSimple";

/** Makes edits as tracked changes. Offsets stay those of the body as it was read. */
export class Tracker {
  /** The references to footnotes and endnotes that it has deleted. */
  readonly deletedNotes: Element[] = [];
  private readonly ours = new Set<Node>();

  constructor(
    private readonly xml: WordXml,
    private readonly body: BodyText,
    private readonly around: Surroundings,
  ) {}

  /** Returns the elements that it made, in order. Make a later edit before an earlier one. */
  apply(edit: Edit): Element[] {
    const { from, to, insert } = edit;
    this.cutAt(from);
    this.cutAt(to);
    const removed = this.body.atoms.slice(this.indexAt(from), this.indexAt(to));
    const inText = removed.filter(({ node }) => node.localName !== "p");
    const look = insert ? this.lookFor(edit, inText[0]) : undefined;
    const paragraphLook = insert.includes("\n") ? this.prevailingLook(from) : undefined;
    // A field whose text was deleted would fill itself in again.
    const fieldParts = this.fieldsGoneWith(edit).flatMap((field) => this.partsOf(field));

    const made = inText.map((atom) => this.remove(atom.node, (node) => (atom.node = node)));
    for (const { node } of removed) {
      if (node.localName === "p") markBreak(this.xml, node, this.change("del"));
      if (node.localName?.endsWith("noteReference")) this.deletedNotes.push(node);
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
    ].map((half) => ({ ...half, node: this.xml.text("t", text.slice(half.from, half.to)) }));
    for (const { node } of halves) parentOf(atom.node).insertBefore(node, atom.node);
    parentOf(atom.node).removeChild(atom.node);
    atoms.splice(index, 1, ...halves);
  }

  /** The text that an insertion continues or, at the start of a paragraph, comes before. */
  private neighbourOf(offset: number): Atom | undefined {
    const index = this.indexAt(offset);
    const sides = [this.body.atoms[index - 1], this.body.atoms[index]];
    return sides.find((atom) => atom && atom.node.localName !== "p");
  }

  /** New text looks like the text that it replaces or continues, but not like a mark, link or prompt. */
  private lookFor({ from, to }: Edit, replaced: Atom | undefined): Element | undefined {
    let at = from;
    while (this.body.text[at - 1] === NOTE_MARK) at -= 1;
    const model = replaced ?? this.neighbourOf(at);
    if (!model) return undefined;
    const holdsModel = (span: Span): boolean => span.from <= model.from && model.to <= span.to;

    const prompt = this.body.controls.find((one) => one.showsPrompt && holdsModel(one));
    if (prompt) {
      const settings = childNamed(prompt.node, "sdtPr");
      const isFilled = !prompt.isInline || (from < to && to <= prompt.to);
      // Otherwise Word takes the new text for the prompt, and drops it at the first keystroke.
      if (isFilled) dropChildren(settings, ["showingPlcHdr"]);
      return childNamed(settings, "rPr");
    }
    const look = childNamed(parentOf(model.node), "rPr")?.cloneNode(true) as Element | undefined;
    const style = childNamed(look, "rStyle");
    if (style && this.xml.get(style, "val") === "PlaceholderText") look?.removeChild(style);
    if (this.body.fields.some((one) => one.isLink && holdsModel(one)))
      dropChildren(look, LINK_LOOK);
    return look;
  }

  /** How most of a paragraph's text looks, which is not how its run-in heading or a bold term does. */
  private prevailingLook(offset: number): Element | undefined {
    const { atoms } = this.body;
    const isText = (index: number): boolean => (atoms[index]?.node.localName ?? "p") !== "p";
    let index = this.indexAt(offset);
    while (isText(index - 1)) index -= 1;

    const lengths = new Map<string, number>();
    let most: { atom?: Atom; length: number } = { length: 0 };
    for (; isText(index); index += 1) {
      const atom = atoms[index] as Atom;
      const look = String(childNamed(parentOf(atom.node), "rPr"));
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

  private partsOf(field: Field): Element[] {
    const [first] = field.nodes;
    if (first && isEnclosing(first)) {
      // A link that an earlier round deleted has nothing left to delete.
      if (field.isLink && field.from === field.to) return [];
      field.nodes = spellOutField(this.xml, first, this.around.links);
    }
    return field.nodes;
  }

  /** Gives a node a run of its own, with the same formatting. */
  private isolate(node: Element): Element {
    const run = parentOf(node);
    const content = elementsOf(run).filter(({ localName }) => localName !== "rPr");
    const at = content.indexOf(node);
    const runOf = (nodes: Element[]): Element => this.run(childNamed(run, "rPr"), nodes, "copy");
    if (at > 0) parentOf(run).insertBefore(runOf(content.slice(0, at)), run);
    if (at < content.length - 1) insertAfter(runOf(content.slice(at + 1)), run);
    return run;
  }

  private run(look: Element | undefined, content: Element[], kind: "copy" | "new"): Element {
    const properties = look?.cloneNode(true) as Element | undefined;
    const earlierChange = childNamed(properties, "rPrChange");
    if (earlierChange && kind === "copy") this.xml.set(earlierChange, "id", this.around.stamp().id);
    else if (earlierChange) properties?.removeChild(earlierChange);
    return this.xml.create("r", {}, [...(properties ? [properties] : []), ...content]);
  }

  private remove(node: Element, onRenamed?: (node: Element) => void): Element {
    const run = this.isolate(node);
    const name = DELETED_AS[node.localName ?? ""];
    if (name) {
      const renamed = this.xml.text(name, node.textContent ?? "");
      run.replaceChild(renamed, node);
      onRenamed?.(renamed);
    }
    const previous = run.previousSibling as Element | null;
    const wrapper =
      previous?.localName === "del" && this.ours.has(previous) ? previous : this.change("del");
    if (wrapper !== previous) parentOf(run).insertBefore(wrapper, run);
    wrapper.appendChild(run);
    return wrapper;
  }

  private change(kind: "ins" | "del"): Element {
    const element = this.xml.create(kind, this.around.stamp());
    this.ours.add(element);
    return element;
  }

  /** An empty insertion, put where the new text belongs. */
  private placeFor(edit: Edit, deletion: Element | undefined): Element {
    const insertion = this.change("ins");
    const anchor = this.anchorFor(edit, deletion);
    if (!anchor) this.body.atoms[this.indexAt(edit.from)]?.node.appendChild(insertion);
    else {
      const beside = this.outside(anchor.node, edit);
      parentOf(beside).insertBefore(insertion, anchor.isBefore ? beside.nextSibling : beside);
    }
    // One insertion cannot stand inside another, so the earlier one is parted round it.
    while (isInsertion(parentOf(insertion))) this.liftOut(insertion);
    return insertion;
  }

  /** What the new text stands next to. Inside a field, it would be lost when that is updated. */
  private anchorFor(
    { from, to }: Edit,
    deletion: Element | undefined,
  ): { node: Element; isBefore: boolean } | undefined {
    const holderOf = (node: Element): Element => {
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
  private outside(node: Element, { from, to }: Edit): Element {
    if (from < to) return node;
    const atEdge = this.body.controls
      .filter((control) => control.isInline && (control.from === from || control.to === from))
      .map((control) => control.node);
    return ancestorsOf(node).findLast((ancestor) => atEdge.includes(ancestor)) ?? node;
  }

  private liftOut(node: Element): void {
    const container = parentOf(node);
    const rest = container.cloneNode(false) as Element;
    if (isInsertion(rest)) this.xml.set(rest, "id", this.around.stamp().id);
    while (node.nextSibling) rest.appendChild(node.nextSibling);
    insertAfter(node, container);
    if (rest.firstChild) insertAfter(rest, node);
    if (!container.firstChild) parentOf(container).removeChild(container);
  }

  private insert(edit: Edit, first: Element, inLine?: Element, ofParagraph?: Element): Element[] {
    const made = [first];
    const content = (line: string): Element[] =>
      line
        .split(/(\t)/)
        .filter(Boolean)
        .map((part) => (part === "\t" ? this.xml.create("tab") : this.xml.text("t", part)));

    const lines = edit.insert.split("\n");
    const isEdge = (at: number): boolean => /^[\n\u2029]?$/.test(this.body.text.charAt(at));
    let hasLeftHeading = false;
    lines.forEach((line, index) => {
      const opens = index > 0 || isEdge(edit.from - 1);
      const closes = index < lines.length - 1 || isEdge(edit.to);
      const look = lines.length > 1 && opens && closes ? ofParagraph : inLine;
      let insertion = made.at(-1) as Element;
      if (index > 0 && parentOf(insertion).localName === "p") {
        const next = this.change("ins");
        insertAfter(next, insertion);
        breakBefore(this.xml, next, this.around.stamp);
        made.push((insertion = next));
        if (index === 1) hasLeftHeading = this.leaveHeading(parentOf(next), edit);
      } else if (index > 0) insertion.appendChild(this.run(look, [this.xml.create("br")], "new"));
      if (line)
        insertion.appendChild(this.run(hasLeftHeading ? undefined : look, content(line), "new"));
    });
    const empty = made.filter((insertion) => !insertion.firstChild);
    for (const insertion of empty) parentOf(insertion).removeChild(insertion);
    return made.filter((insertion) => !empty.includes(insertion));
  }

  /** Does what Word does on Enter at the end of a heading, and says whether it was one. */
  private leaveHeading(paragraph: Element, { from, to }: Edit): boolean {
    const { text } = this.body;
    const properties = childNamed(paragraph, "pPr");
    const style = childNamed(properties, "pStyle");
    const next = this.around.nextStyles.get((style && this.xml.get(style, "val")) ?? "");
    const isAtEnd = /[\n\u2029]/.test(text.charAt(to));
    const isClause = CLAUSE.test(text.slice(Math.max(0, from - 80), from));
    // A paragraph records one change of its formatting, and another's must not be written over.
    if (!properties || childNamed(properties, "pPrChange")) return false;
    if (!next || !isAtEnd || isClause) return false;
    restyle(this.xml, properties, next, this.around.stamp);
    return true;
  }
}

function dropChildren(parent: Element | undefined, names: string[]): void {
  for (const name of names) {
    const child = childNamed(parent, name);
    if (child) parent?.removeChild(child);
  }
}
