import type { Element, Node } from "@xmldom/xmldom";
import type { Atom, BodyText } from "./body-text";
import type { Edit } from "./place-changes";
import { childNamed, elementsOf, insertAfter, parentOf, type WordXml } from "./xml";

const DELETED_AS: Partial<Record<string, string>> = { t: "delText", instrText: "delInstrText" };
const isInsertion = ({ localName }: Element): boolean =>
  localName === "ins" || localName === "moveTo";

/** Makes edits as tracked changes. Offsets stay those of the body as it was read. */
export class Tracker {
  private readonly ours = new Set<Node>();

  constructor(
    private readonly xml: WordXml,
    private readonly body: BodyText,
    private readonly stamp: () => Record<"id" | "author" | "date", string>,
  ) {}

  /** Returns the elements that it made, in order. Make a later edit before an earlier one. */
  apply({ from, to, insert }: Edit): Element[] {
    this.cutAt(from);
    this.cutAt(to);
    const removed = this.body.atoms.filter((atom) => atom.from >= from && atom.to <= to);
    const inText = removed.filter(({ node }) => node.localName !== "p");
    const neighbour = inText[0] ?? this.neighbourOf(from);
    const look = neighbour && childNamed(parentOf(neighbour.node), "rPr");

    const made = inText.map((atom) => this.remove(atom.node, (node) => (atom.node = node)));
    for (const { node } of removed) if (node.localName === "p") this.markBreak(node, "del");
    // A field whose text was deleted would fill itself in again.
    const gone = this.body.fields.filter(
      (field) => from <= field.from && field.to <= to && from < to,
    );
    for (const node of gone.flatMap(({ nodes }) => nodes)) this.remove(node);

    if (insert) made.push(...this.insert(insert, this.placeFor(from, to, made.at(-1)), look));
    return made;
  }

  private cutAt(offset: number): void {
    const { atoms, text } = this.body;
    const index = atoms.findIndex(({ from, to }) => from < offset && offset < to);
    const atom = atoms[index];
    if (!atom) return;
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
    const inText = this.body.atoms.filter(({ node }) => node.localName !== "p");
    return inText.find(({ to }) => to === offset) ?? inText.find(({ from }) => from === offset);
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
    if (earlierChange && kind === "copy") this.xml.set(earlierChange, "id", this.stamp().id);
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
    const element = this.xml.create(kind, this.stamp());
    this.ours.add(element);
    return element;
  }

  /** An empty insertion, put where the new text belongs. */
  private placeFor(from: number, to: number, deletion: Element | undefined): Element {
    const insertion = this.change("ins");
    const neighbour = this.neighbourOf(from);
    // Text put inside a field would be lost when the field is updated.
    const fieldEnd = this.body.fields
      .findLast((field) => field.to === to && field.from < to)
      ?.nodes.at(-1);
    const fieldStart = this.body.fields.findLast((field) => field.from === from)?.nodes[0];
    const outermost = (node: Element): Element =>
      this.ours.has(parentOf(node)) ? parentOf(node) : node;

    if (fieldEnd?.parentNode) insertAfter(insertion, outermost(this.isolate(fieldEnd)));
    else if (deletion) insertAfter(insertion, deletion);
    else if (neighbour?.to === from) insertAfter(insertion, this.isolate(neighbour.node));
    else if (neighbour) {
      const next = outermost(this.isolate(fieldStart ?? neighbour.node));
      parentOf(next).insertBefore(insertion, next);
    } else this.body.atoms.find((atom) => atom.from === from)?.node.appendChild(insertion);

    // One insertion cannot stand inside another, so the earlier one is parted round it.
    while (isInsertion(parentOf(insertion))) this.liftOut(insertion);
    return insertion;
  }

  private liftOut(node: Element): void {
    const container = parentOf(node);
    const rest = container.cloneNode(false) as Element;
    if (isInsertion(rest)) this.xml.set(rest, "id", this.stamp().id);
    while (node.nextSibling) rest.appendChild(node.nextSibling);
    insertAfter(node, container);
    if (rest.firstChild) insertAfter(rest, node);
    if (!container.firstChild) parentOf(container).removeChild(container);
  }

  private insert(text: string, first: Element, look: Element | undefined): Element[] {
    const made = [first];
    const content = (line: string): Element[] =>
      line
        .split(/(\t)/)
        .filter(Boolean)
        .map((part) => (part === "\t" ? this.xml.create("tab") : this.xml.text("t", part)));

    text.split("\n").forEach((line, index) => {
      let insertion = made.at(-1) as Element;
      if (index > 0 && parentOf(insertion).localName === "p") {
        const next = this.change("ins");
        insertAfter(next, insertion);
        this.breakBefore(next);
        made.push((insertion = next));
      } else if (index > 0) insertion.appendChild(this.run(look, [this.xml.create("br")], "new"));
      if (line) insertion.appendChild(this.run(look, content(line), "new"));
    });
    const empty = made.filter((insertion) => !insertion.firstChild);
    for (const insertion of empty) parentOf(insertion).removeChild(insertion);
    return made.filter((insertion) => !empty.includes(insertion));
  }

  /** What comes before goes into a new paragraph. Rejecting its break then leaves the original's own. */
  private breakBefore(node: Element): void {
    const paragraph = parentOf(node);
    const earlier = this.xml.create("p");
    const properties = childNamed(paragraph, "pPr");
    if (properties) {
      const copy = earlier.appendChild(properties.cloneNode(true)) as Element;
      const own = [...copy.getElementsByTagName("*")].filter(({ localName }) =>
        /^(?:sectPr|[pr]PrChange|ins|del|moveFrom|moveTo)$/.test(localName ?? ""),
      );
      for (const element of own) parentOf(element).removeChild(element);
    }
    const children = [...paragraph.childNodes];
    for (const child of children.slice(0, children.indexOf(node)))
      if (child !== properties) earlier.appendChild(child);
    parentOf(paragraph).insertBefore(earlier, paragraph);
    this.markBreak(earlier, "ins");
  }

  /** Word insists on the order of these elements. */
  private markBreak(paragraph: Element, kind: "ins" | "del"): void {
    const properties =
      childNamed(paragraph, "pPr") ??
      paragraph.insertBefore(this.xml.create("pPr"), paragraph.firstChild);
    const last = childNamed(properties, "sectPr") ?? childNamed(properties, "pPrChange") ?? null;
    const mark =
      childNamed(properties, "rPr") ?? properties.insertBefore(this.xml.create("rPr"), last);
    const inserted = childNamed(mark, "ins");
    mark.insertBefore(this.change(kind), inserted ? inserted.nextSibling : mark.firstChild);
  }
}
