import { type Attributes, streamXml } from "@/lib/formats/office-zip/stream-xml";
import type { SourceFile } from "../../files/source-file";
import { asBadInput, damagedEntry } from "../../zip/zip-failures";

/** Elements are named with their parent and without prefixes, as in "row/c". */
interface Visitor {
  open?(element: string, attributes: Attributes): void;
  text?(element: string, text: string): void;
  close?(element: string): void;
}

/** Streams one part of a workbook past a visitor. */
export async function readXml(part: SourceFile, visitor: Visitor): Promise<void> {
  try {
    await streamXml(part.chunks(), {
      open: (path, attributes) => visitor.open?.(withParent(path), attributes),
      text: (path, text) => visitor.text?.(withParent(path), text),
      close: (path) => visitor.close?.(withParent(path)),
    });
  } catch (error) {
    throw asBadInput(error, damagedEntry(part.path, "is not as a workbook needs it"));
  }
}

function withParent(path: readonly string[]): string {
  return path.slice(-2).join("/");
}
