"use client";

import type { Blockquote, Root, RootContent } from "mdast";
import type { ReactNode } from "react";
import { Markdown, type MarkdownExtras } from "@/components/ui/markdown";
import { placedRules } from "@/lib/core/skill-file/rules/read-playbook";
import "./playbook-text.css";

const RULE_CARDS: MarkdownExtras = { plugin: ruleCards, components: {} };

/** A skill's instructions, with any rules set out as cards. The words are the same. */
export function PlaybookText({ text, small }: { text: string; small?: boolean }): ReactNode {
  return <Markdown ofSkill small={small} text={text} extras={RULE_CARDS} />;
}

function ruleCards(): (tree: Root, file: { toString: () => string }) => void {
  return (tree, file) => {
    const rules = placedRules(file.toString());
    const fields = new Map(
      rules.flatMap(({ entries }) => entries.map(({ from, field }) => [from, field ?? "details"])),
    );
    const startOf = ({ position }: RootContent): number => position?.start.offset ?? -1;
    const cards = new Map<number, Blockquote>();
    let at = 0;
    tree.children = tree.children.flatMap((node) => {
      while ((rules[at]?.to ?? Infinity) <= startOf(node)) at += 1;
      if (startOf(node) < (rules[at]?.from ?? Infinity)) return node;
      for (const item of node.type === "list" ? node.children : []) {
        item.data = {
          ...item.data,
          hProperties: { ...item.data?.hProperties, dataField: fields.get(startOf(item)) },
        };
      }
      const card = cards.get(at) ?? {
        type: "blockquote",
        children: [],
        data: { hName: "div", hProperties: { className: ["rule-card"] } },
      };
      cards.set(at, card);
      return card.children.push(node as Blockquote) === 1 ? card : [];
    });
  };
}
