import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  type Block,
  type Document,
  type Inline,
  initSync,
  toDocument,
} from "@firecrawl/anydoc-wasm";
import WordExtractor from "word-extractor";

/** What one library leaves out, as plain text from another. */
export interface Surroundings {
  header: string;
  footer: string;
  comments: string;
  textBoxes: string;
}

const WASM = createRequire(import.meta.url).resolve("@firecrawl/anydoc-wasm/anydoc_wasm_bg.wasm");
initSync({ module: readFileSync(WASM) });

/** The body and the notes. */
export function bodyOf(file: Buffer): Document {
  return toDocument(file, "doc");
}

export async function surroundingsOf(file: Buffer): Promise<Surroundings> {
  const document = await new WordExtractor().extract(file);
  return {
    header: document.getHeaders({ includeFooters: false }),
    footer: document.getFooters(),
    comments: document.getAnnotations(),
    textBoxes: document.getTextboxes(),
  };
}

/** At any depth, in the body and the notes. */
export function allBlocks({ blocks, notes }: Document): Block[] {
  return [...blocks, ...notes.flatMap((note) => note.blocks)].flatMap(withInner);
}

function withInner(block: Block): Block[] {
  const inItems = block.list?.items.flatMap((item) => item.blocks) ?? [];
  const inCells = block.table?.grid.flat().flatMap((slot) => slot.cell?.blocks ?? []) ?? [];
  return [block, ...[...(block.blocks ?? []), ...inItems, ...inCells].flatMap(withInner)];
}

export function inlinesOf({ content = [] }: Block | Inline): Inline[] {
  return content.flatMap((inline) => [inline, ...inlinesOf(inline)]);
}
