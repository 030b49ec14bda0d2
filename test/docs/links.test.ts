import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { anchorOf } from "@/components/guide/addresses";

const inDocs = readdirSync("docs", { recursive: true, encoding: "utf8" });
const pages = [...readdirSync("."), ...inDocs.map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

function read(page: string) {
  const text = readFileSync(page, "utf8");
  const [links, anchors]: [string[], string[]] = [[], []];
  visit(unified().use(remarkParse).use(remarkGfm).parse(text), (node) => {
    if ("url" in node && !/^\w+:/.test(node.url)) links.push(node.url);
    if (node.type !== "heading") return;
    const heading = text.slice(node.position!.start.offset, node.position!.end.offset);
    anchors.push(anchorOf(heading.replace(/^#+ /, "")));
  });
  return { links, anchors };
}

const contents = new Map(pages.map((page) => [page, read(page)]));

function targetOf(page: string, link: string) {
  const [file, anchor] = link.split("#");
  return { file: file ? path.join(path.dirname(page), file) : page, anchor };
}

const filesLinkedFrom = (page: string) =>
  contents.get(page)!.links.map((link) => targetOf(page, link).file);

test.each(pages)("every link in %s leads to a file and a heading that exist", (page) => {
  const broken = contents.get(page)!.links.filter((link) => {
    const { file, anchor } = targetOf(page, link);
    return anchor ? !contents.get(file)?.anchors.includes(anchor) : !existsSync(file);
  });
  expect(broken).toEqual([]);
});

test("every page is in an index", () => {
  const listed = ["README.md", "docs/README.md", "docs/guide/README.md"].flatMap(filesLinkedFrom);
  expect(pages.filter((page) => page.startsWith("docs/") && !listed.includes(page))).toEqual([]);
});

test("the guide links to nothing that the app cannot show", () => {
  const linked = pages.filter((page) => page.startsWith("docs/guide/")).flatMap(filesLinkedFrom);
  expect(linked.filter((file) => !/^(docs\/guide|public)\//.test(file))).toEqual([]);
});
