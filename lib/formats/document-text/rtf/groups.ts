import { finished } from "node:stream/promises";
import { Tokenize } from "rtf-stream-parser";
import type { Token } from "rtf-stream-parser/dist/src/tokenize";
import { asText } from "@/lib/formats/plain-text/utf8";

export interface Control {
  word: string;
  value?: number;
}

/** What stands between a pair of braces. */
export interface Group {
  /** Its first control word, which may say that it is a footnote, a picture or the like. */
  name?: string;
  /** A reader that does not know the name is to pass over it. */
  isOptional: boolean;
  /** A string holds bytes that are not yet decoded, one to a character. */
  items: (Group | Control | string)[];
}

const [GROUP_START, GROUP_END] = [0, 1];
const ESCAPED_BYTE = /^['\\{}]$/;
const DEEPEST_GROUP = 200;
/** Line ends mean nothing there, and the library copies all of a picture again for each line. */
const LINE_END_IN_PICTURE = /\r?\n(?<=[\da-f]{32}\r?\n)/gi;

/** Nests the library's tokens. Throws if the file ends before its outermost group does. */
export async function outermostGroup(bytes: Buffer): Promise<Group> {
  const open: Group[] = [];
  let outermost: Group | undefined;
  const tokens = new Tokenize().on("data", (token: Token) => {
    if (outermost) return;
    const type: number = token.type;
    if (type === GROUP_END) {
      const closed = open.pop();
      if (open.length === 0) outermost = closed;
    } else if (type === GROUP_START) {
      const group: Group = { isOptional: false, items: [] };
      open.at(-1)?.items.push(group);
      if (open.push(group) > DEEPEST_GROUP) tokens.destroy();
    } else {
      const group = open.at(-1);
      if (group) addToken(group, token);
    }
  });
  tokens.end(sourceOf(bytes).replace(LINE_END_IN_PICTURE, ""), "latin1");
  await finished(tokens);
  if (!outermost) throw new Error("A group is never closed.");
  return outermost;
}

/** A program that fills in a template often leaves its values as UTF-8, which RTF does not have. */
function sourceOf(bytes: Buffer): string {
  // WordPad ends its files with a NUL.
  const escaped = asText(bytes.subarray(0, bytes.lastIndexOf("}") + 1))?.replace(
    /[\x80-\uffff]/g,
    (sign) => `{\\uc0\\u${sign.charCodeAt(0)}}`,
  );
  return escaped?.slice(escaped.indexOf("{\\rtf")) ?? bytes.toString("latin1");
}

function addToken(group: Group, { word, param, data }: Token): void {
  const { items } = group;
  if (word === "*") {
    group.isOptional ||= items.length === 0;
  } else if (word !== undefined && !ESCAPED_BYTE.test(word)) {
    if (items.length === 0) group.name = word;
    items.push({ word, value: param });
  } else {
    // The bytes of one character may be written partly as escapes and partly as they are.
    const last = items.at(-1);
    if (typeof last === "string") items.pop();
    items.push((typeof last === "string" ? last : "") + (data?.toString("latin1") ?? word ?? ""));
  }
}

export function isGroup(item: Group["items"][number]): item is Group {
  return typeof item !== "string" && "items" in item;
}

/** The outermost groups of that name, at any depth. */
export function groupsNamed(group: Group | undefined, name: string): Group[] {
  const inner = group?.items.filter(isGroup) ?? [];
  return inner.flatMap((other) => (other.name === name ? [other] : groupsNamed(other, name)));
}

/** Among the group's own control words. One that has no value counts as 1. */
export function valueOf(group: Group | undefined, word: string): number | undefined {
  const control = group?.items.find(
    (item) => typeof item !== "string" && "word" in item && item.word === word,
  );
  return control === undefined ? undefined : ((control as Control).value ?? 1);
}
