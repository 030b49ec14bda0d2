import { lastParagraphId } from "@/lib/formats/document-text/docx/comments";
import type { Findings } from "@/lib/formats/document-text/docx/findings";
import { authorOf } from "@/lib/formats/document-text/docx/marks";
import { beginStory, type Shared } from "@/lib/formats/document-text/docx/story";
import { sharedBy, type WordDocument } from "@/lib/formats/document-text/docx/write-document";
import { writeMargins } from "@/lib/formats/document-text/docx/write-margins";
import { storable } from "@/lib/formats/document-text/passage";
import { counted } from "@/lib/formats/document-text/phrases";
import { child, childrenNamed, indexBy, isTrue } from "@/lib/formats/office/find";
import { asLines, textOf, type WordBlock, type WordComment } from "../blocks";
import { readBlocks } from "./read-blocks";
import { commentsByElement, type Gathering } from "./read-spans";

export interface WordReading {
  blocks: WordBlock[];
  /** Footnotes and endnotes alike, in the order in which the text refers to them. */
  notes: WordBlock[][];
  comments: WordComment[];
  /** Plain sentences about what the body and its notes have that `blocks` and `notes` do not. */
  leftOut: string[];
  hasTrackedChanges: boolean;
  hasMargins: boolean;
}

/** The document as it would print with every tracked change accepted. */
export function readWord(document: WordDocument): WordReading {
  const { main, footnotes, endnotes } = document;
  const body = child(main.root, "body");
  const shared = sharedBy(document, body);
  const gathering: Gathering = {
    notes: [],
    commentsOn: commentsByElement([body, footnotes.root, endnotes.root]),
  };
  const blocks = readBlocks(body, beginStory(shared, main), gathering);

  const stories = Object.entries({ footnote: footnotes, endnote: endnotes }).map(
    ([name, part]) => ({
      name,
      byId: indexBy(childrenNamed(part.root, name), "id"),
      scope: beginStory(shared, part),
    }),
  );
  const notes = [...gathering.notes].map(({ kind, id }) => {
    const story = stories.find(({ name }) => name === kind);
    return story ? readBlocks(story.byId.get(id), story.scope, gathering) : [];
  });

  const { findings } = shared;
  return {
    blocks,
    notes,
    leftOut: describeLeftOut(findings),
    hasTrackedChanges: findings.count("inserted") + findings.count("deleted") > 0,
    comments: readComments(document, shared),
    hasMargins: writeMargins("", [...document.headers, ...document.footers], shared).length > 0,
  };
}

/** Replies and resolutions are in a part of their own, which knows a comment by its last paragraph. */
function readComments({ comments, threads }: WordDocument, shared: Shared): WordComment[] {
  const nodes = childrenNamed(comments.root, "comment");
  const states = indexBy(childrenNamed(threads, "commentEx"), "paraId");
  const idsByParagraph = new Map(nodes.map((node) => [lastParagraphId(node), node.attributes.id]));
  return nodes
    .map((node) => {
      const gathering = { notes: [], commentsOn: new Map() };
      const blocks = readBlocks(node, beginStory(shared, comments), gathering);
      const { done, paraIdParent } = states.get(lastParagraphId(node) ?? "")?.attributes ?? {};
      return {
        id: node.attributes.id ?? "",
        author: storable(authorOf(node)),
        text: textOf(asLines(blocks)).trim(),
        answers: paraIdParent && idsByParagraph.get(paraIdParent),
        isResolved: isTrue(done),
      };
    })
    .filter(({ text }) => text !== "");
}

function describeLeftOut(findings: Findings): string[] {
  const [pictures, objects] = [findings.count("picture"), findings.count("object")];
  return [
    pictures > 0 && `Left out: ${counted(pictures, "picture")}.`,
    objects > 0 && `Left out: ${counted(objects, "embedded object")}, such as a chart or a file.`,
    findings.count("hidden") > 0 &&
      `Left out: hidden text in ${counted(findings.count("hidden"), "paragraph")}.`,
    findings.count("redacted") > 0 && "Left out: blacked-out text. [redacted] stands in its place.",
    findings.count("unconverted") > 0 &&
      "Left out: text in a form that only Word converts. Save the file again in Word to have it read.",
  ].filter((sentence) => sentence !== false);
}
