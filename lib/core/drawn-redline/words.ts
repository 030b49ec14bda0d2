import type { Nodes } from "mdast";
import { splitAtInputs } from "@/lib/core/markdown/drawn-parts";

/** How far past escapes, entities and indentation a character is looked for in the source. */
const LOOKAHEAD = 64;

export interface Look {
  bold?: true;
  italic?: true;
  struck?: true;
  code?: true;
  input?: true;
  footnote?: true;
  picture?: true;
  /** Of a link or a picture, with its title. */
  address?: string;
}

/** What a paragraph or a cell says. */
export interface Words {
  text: string;
  /** For each character of the text. */
  looks: Look[];
  /** The markdown that it was read from, and where each character of the text is in that. */
  source: string;
  offsets: number[];
}

export const NO_WORDS: Words = { text: "", looks: [], source: "", offsets: [] };

export interface Reading {
  source: string;
  /** By a link definition's identifier. */
  addresses: Map<string, string>;
}

export interface Span {
  from: number;
  to: number;
}

export function spanOf({ position }: Nodes): Span {
  return { from: position?.start.offset ?? 0, to: position?.end.offset ?? 0 };
}

export function addressOf({ url, title }: { url: string; title?: string | null }): string {
  return title ? `${url} “${title}”` : url;
}

export function wordsOf(root: Nodes, reading: Reading, span = spanOf(root)): Words {
  const source = reading.source.slice(span.from, span.to);
  const words: Words = { text: "", looks: [], source, offsets: [] };
  let at = 0;

  function add(text: string, look: Look): void {
    words.text += text;
    for (let index = 0; index < text.length; index += 1) {
      const ahead = distanceTo(text.charAt(index), source, at);
      words.looks.push(look);
      words.offsets.push(at + Math.max(ahead, 0));
      at += ahead + 1;
    }
  }

  function read(node: Nodes, look: Look): void {
    const { from, to } = spanOf(node);
    const literal = "value" in node ? reading.source.slice(from, to).lastIndexOf(node.value) : 0;
    at = Math.max(at, from - span.from + Math.max(literal, 0));
    const inner = lookWithin(node, look, reading);
    if (node.type === "text") {
      for (const { text, isInput } of splitAtInputs(node.value.replace(/[ \t\r\n]+/g, " "))) {
        add(text, isInput ? { ...look, input: true } : look);
      }
    } else if ("children" in node && node.children.length > 0) {
      for (const child of node.children) read(child, inner);
    } else {
      add(textOfLeaf(node), inner);
    }
  }

  read(root, {});
  return words;
}

/** -1 if it is not near. Any white space in the source is read as a space. */
function distanceTo(character: string, source: string, from: number): number {
  if (source[from] === character) return 0;
  const near = source.slice(from, from + LOOKAHEAD);
  return character === " " ? near.search(/\s/) : near.indexOf(character);
}

function lookWithin(node: Nodes, look: Look, { addresses }: Reading): Look {
  switch (node.type) {
    case "strong":
      return { ...look, bold: true };
    case "emphasis":
      return { ...look, italic: true };
    case "delete":
      return { ...look, struck: true };
    case "inlineCode":
      return { ...look, code: true };
    case "footnoteReference":
      return { ...look, footnote: true };
    case "link":
      return { ...look, address: addressOf(node) };
    case "linkReference":
      return { ...look, address: addresses.get(node.identifier) };
    case "image":
      return pictured(look, addressOf(node));
    case "imageReference":
      return pictured(look, addresses.get(node.identifier));
    default:
      return look;
  }
}

/** A picture may be a link too, and then it has two addresses. */
function pictured(look: Look, address = ""): Look {
  return {
    ...look,
    picture: true,
    address: look.address ? `${address} and ${look.address}` : address,
  };
}

/** Whatever the model would read has some text here, even if a page would show nothing. */
function textOfLeaf(node: Nodes): string {
  switch (node.type) {
    case "break":
      return "\n";
    case "footnoteReference":
      return node.label ?? node.identifier;
    case "image":
    case "imageReference":
      return node.alt ? `[Image: ${node.alt}]` : "[Image]";
    case "link":
    case "linkReference":
      return "[Link]";
    case "definition":
      return `The link “${node.label}” goes to ${addressOf(node)}`;
    default:
      return "value" in node ? node.value : "";
  }
}
