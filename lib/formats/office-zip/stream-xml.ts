import { SaxesParser } from "saxes";

export type Attributes = Partial<Record<string, string>>;

/** `path` runs from the root to the element. No name has its prefix, so any namespace will do. */
export interface XmlVisitor {
  open(path: readonly string[], attributes: Attributes): void;
  text(path: readonly string[], text: string): void;
  close(path: readonly string[]): void;
}

const DEEPEST_ELEMENT = 96;

/** Streams one XML part past a visitor. Entities that a DTD defines are never expanded. */
export async function streamXml(chunks: AsyncIterable<Buffer>, visitor: XmlVisitor): Promise<void> {
  const path: string[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (path.push(withoutPrefix(name)) > DEEPEST_ELEMENT) throw new Error("The XML is too deep.");
    const plain: Attributes = {};
    for (const key in attributes) plain[withoutPrefix(key)] = attributes[key];
    visitor.open(path, plain);
  });
  parser.on("text", (text) => visitor.text(path, text));
  parser.on("cdata", (text) => visitor.text(path, text));
  parser.on("closetag", () => {
    visitor.close(path);
    path.pop();
  });

  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
}

/** Office files allow only UTF-8 and UTF-16, and XML in UTF-16 must start with its mark. */
function encodingOf([firstByte]: Buffer): string {
  if (firstByte === 0xff) return "utf-16le";
  return firstByte === 0xfe ? "utf-16be" : "utf-8";
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
