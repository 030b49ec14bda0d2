import { NodeType, type SyntaxNode, Tree } from "@lezer/common";
import { type BlockParser, Table } from "@lezer/markdown";
import { GFM_PARSER } from "../../markdown-language";

/* A table is parsed again whole at each keystroke in it, so its cells are parsed only when needed. */

const GFM_TABLE = Table.parseBlock?.[0];
const MAY_HAVE_MARKS = /[\\`*_~[<&]/;

/** Finds a table as GFM does, by its first two lines, and does not look into its other rows. */
export const tableOutline: BlockParser = {
  ...GFM_TABLE,
  name: "Table",
  leaf(context, leaf) {
    const table = GFM_TABLE?.leaf?.(context, leaf);
    if (!table) return null;
    const readDashes = table.nextLine.bind(table);
    table.nextLine = (...line) => {
      table.nextLine = () => false;
      return readDashes(...line);
    };
    return table;
  },
};

const inlineOnly = GFM_PARSER.configure({
  remove: [
    ...["LinkReference", "IndentedCode", "FencedCode", "Blockquote", "HorizontalRule", "Table"],
    ...["BulletList", "OrderedList", "ATXHeading", "SetextHeading", "HTMLBlock"],
  ],
});

/** The marks among a cell's words, which begin at `from`. Most cells have none. */
export function cellSyntax(words: string, from: number): SyntaxNode | undefined {
  if (!MAY_HAVE_MARKS.test(words)) return undefined;
  return new Tree(NodeType.none, [inlineOnly.parse(words)], [from], from + words.length).topNode;
}
