import { child, childrenNamed, indexBy, isOn, type MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { joinPassages, type Passage, passage } from "../passage";
import { capitalised } from "../phrases";
import { PAGE_NUMBER } from "./fields";
import type { NoteKind } from "./note-references";
import { beginStory, type Shared, type TextPart } from "./story";
import { writeBlocks } from "./write-blocks";

/** The notes that the text refers to, in that order. */
export function writeNotes(kind: NoteKind, part: TextPart, shared: Shared): Passage[] {
  const notes = indexBy(childrenNamed(part.root, kind), "id");
  const scope = beginStory(shared, part);
  return [...shared.notes.labels[kind]].map(([id, label]) =>
    titled(capitalised(label), label, writeBlocks(notes.get(id), scope)),
  );
}

export function writeComments(part: TextPart, shared: Shared): Passage[] {
  return shared.comments.list().map(({ node, label, heading }) => {
    shared.findings.add("comment");
    return titled(heading, label, writeBlocks(node, beginStory(shared, part)));
  });
}

/** The ids of the headers and footers in use. Word keeps those that are switched off, unseen. */
export function shownMargins(sections: readonly XmlNode[], settings: MaybeNode): Set<string> {
  const shown = new Set<string>();
  const hasEvenPages = isOn(child(settings, "evenAndOddHeaders"));
  // A section that names none of its own carries on with those of the one before.
  const inForce = new Map<string, XmlNode>();
  for (const section of sections) {
    for (const node of section.children.filter(({ name }) => name.endsWith("erReference"))) {
      inForce.set(`${node.name} ${node.attributes.type}`, node);
    }
    for (const {
      attributes: { id = "", type },
    } of inForce.values()) {
      const isOff =
        type === "first" ? !isOn(child(section, "titlePg")) : type === "even" && !hasEvenPages;
      if (!isOff) shown.add(id);
    }
  }
  return shown;
}

/** Each different header or footer, once. */
export function writeMargins(label: string, parts: readonly TextPart[], shared: Shared): Passage[] {
  const texts = new Set(parts.map((part) => writeBlocks(part.root, beginStory(shared, part)).text));
  return [...texts]
    .filter((text) => /[\p{L}\p{N}]/u.test(text.replaceAll(PAGE_NUMBER, "")))
    .map((text) => titled(capitalised(label), label, passage(text)));
}

function titled(title: string, label: string, content: Passage): Passage {
  return joinPassages([passage(`[${title}]`, label), content], "\n");
}
