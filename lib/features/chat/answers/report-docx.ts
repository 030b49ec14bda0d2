import {
  Document,
  ExternalHyperlink,
  HeadingLevel,
  type IParagraphOptions,
  type IRunOptions,
  Packer,
  Paragraph,
  type ParagraphChild,
  Tab,
  type Table,
  TextRun,
} from "docx";
import type { Link, LinkReference, Nodes, Parents, Table as MarkdownTable } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import type { Citation } from "@/lib/core/citations/citation";
import { describeCitation, standingOf } from "@/lib/core/citations/standing";
import { asWritten } from "@/lib/core/output-formats/as-written";
import { withCitationMarks, withMarks } from "@/lib/core/output-formats/marks";
import {
  canBeFollowed,
  gridTable,
  HOUSE_STYLES,
  INDENT,
  textRuns,
} from "@/lib/formats/office/house-style";
import { xmlSafe } from "@/lib/formats/office/xml";

type Block = Paragraph | Table;

const COLOURS: Partial<Record<string, string>> = {
  Critical: "AB2A20",
  Material: "7D5200",
  Minor: "625E55",
};
const HEADINGS = [
  HeadingLevel.HEADING_1,
  HeadingLevel.HEADING_2,
  HeadingLevel.HEADING_3,
  HeadingLevel.HEADING_4,
];

/** A markdown answer as a Word file. What was unverified on the screen is marked so here too. */
export function reportDocx(markdown: string, citations: Citation[]): Promise<Buffer> {
  const source = withCitationMarks(markdown, citations);
  const processor = unified()
    .use(remarkParse)
    .use(remarkGfm, { singleTilde: false })
    .use(asWritten)
    .use(withMarks);
  const tree = processor.runSync(processor.parse(source), source) as Parents;

  const addresses = new Map<string, string>();
  visit(tree, "definition", ({ identifier, url }) => void addresses.set(identifier, url));

  /** The address is printed too, since a report is often read on paper. */
  function link(node: Link | LinkReference, look: IRunOptions): ParagraphChild[] {
    const address = xmlSafe(
      node.type === "link" ? node.url : (addresses.get(node.identifier) ?? ""),
    );
    const words = node.children.flatMap((child) => runs(child, look));
    if (!canBeFollowed(address)) return words;
    const live = (text: string): ExternalHyperlink =>
      new ExternalHyperlink({
        link: address,
        children: [new TextRun({ ...look, text, style: "Hyperlink" })],
      });
    const [first, ...others] = node.children;
    const text = first?.type === "text" && others.length === 0 ? first.value : null;
    if (text === address.replace(/^mailto:/i, "")) return [live(text)];
    return [...words, new TextRun(" ("), live(address), new TextRun(")")];
  }

  function runs(node: Nodes, look: IRunOptions = {}): ParagraphChild[] {
    const { severity, citation: index } = node.data?.hProperties ?? {};
    if (severity)
      return [
        new TextRun({
          ...look,
          text: `[${severity}]`,
          bold: true,
          color: COLOURS[String(severity)],
        }),
      ];
    if (index !== undefined) return [noteOn(citations[Number(index)])];
    if (node.type === "break") return [new TextRun({ break: 1 })];
    if (node.type === "link" || node.type === "linkReference") return link(node, look);
    if (node.type === "image")
      return [new TextRun({ ...look, text: xmlSafe(`[Image: ${node.alt}]`) })];
    if ("value" in node) {
      const font = node.type === "code" || node.type === "inlineCode" ? "Consolas" : undefined;
      return textRuns(node.value, { ...look, font });
    }
    const inner = {
      ...look,
      ...(node.type === "strong" && { bold: true }),
      ...(node.type === "emphasis" && { italics: true }),
      ...(node.type === "delete" && { strike: true }),
    };
    return "children" in node ? node.children.flatMap((child) => runs(child, inner)) : [];
  }

  function blocks(node: Nodes, depth: number, label = ""): Block[] {
    const paragraph = (options: IParagraphOptions = {}): Block[] => [
      new Paragraph({
        indent: { left: depth * INDENT, hanging: label ? INDENT : undefined },
        children: [
          ...(label ? [new TextRun({ children: [label, new Tab()] })] : []),
          ...runs(node),
        ],
        ...options,
      }),
    ];
    switch (node.type) {
      case "heading":
        return paragraph({
          heading: HEADINGS[Math.min(node.depth, HEADINGS.length) - 1],
          keepNext: true,
        });
      case "blockquote":
      case "footnoteDefinition":
        return node.children.flatMap((child) => blocks(child, depth + 1));
      case "list":
        // As typed, since these are often clause numbers that Word must not renumber.
        return node.children.flatMap((item, index) => {
          const number = item.data?.hProperties?.value ?? (node.start ?? 1) + index;
          return item.children.flatMap((child, at) =>
            blocks(child, depth + 1, at > 0 ? "" : node.ordered ? `${number}.` : "•"),
          );
        });
      case "definition":
        return [];
      case "table":
        return [table(node), new Paragraph("")];
      default:
        return paragraph();
    }
  }

  function table({ children: rows }: MarkdownTable): Table {
    return gridTable(
      rows.map((row) =>
        row.children.map((cell) => ({
          text: source.slice(cell.position?.start.offset, cell.position?.end.offset),
          paragraph: (style) => new Paragraph({ style, children: runs(cell) }),
        })),
      ),
    );
  }

  const document = new Document({
    creator: "Deskbook",
    styles: HOUSE_STYLES,
    sections: [{ children: tree.children.flatMap((child) => blocks(child, 0)) }],
  });
  return Packer.toBuffer(document);
}

function noteOn(citation: Citation | undefined): TextRun {
  const standing = citation ? standingOf(citation) : "unverified";
  const place = [citation?.file_name, citation?.location].filter(Boolean).join(", ");
  const text =
    citation && standing !== "unverified"
      ? describeCitation(citation, place)
      : "Unverified quotation";
  return new TextRun({
    text: xmlSafe(` [${text}]`),
    size: 17,
    color: standing === "found" ? COLOURS.Minor : COLOURS.Critical,
  });
}
