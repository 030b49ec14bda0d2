import { type Draft, isNode, unwrap } from "./draft";
import { asRevision, type Member, pairMembers, type Revision } from "./members";
import { inlineScalar } from "./scalars";
import { childrenOf, type YamlNode } from "./tree";

/** A draft on one line, with collections in `[a, b]` and `{ a: b }` style. */
export function printInline(draft: Draft, inFlow: boolean, previous?: YamlNode): string {
  if (isNode(draft) && draft.kind === "scalar" && typeof draft.value !== "string") {
    return draft.text || "null";
  }
  const data = unwrap(draft);
  if (typeof data !== "object" || data === null) return inlineScalar(data, inFlow, previous);
  const members = pairMembers(data).map(printNewMember).join(", ");
  if (Array.isArray(data)) return `[${members}]`;
  return members === "" ? "{}" : `{ ${members} }`;
}

/** Reprints a flow collection, copying its brackets, separators and unchanged members. */
export function reviseFlow(source: string, { node, draft }: Revision): string {
  const separators = new Map<YamlNode | undefined, string>();
  let opening: string | undefined;
  let end = node.range.from;
  for (const child of childrenOf(node)) {
    const before = source.slice(end, child.head.from);
    if (opening === undefined) opening = before;
    else separators.set(child, before);
    end = child.range.to;
  }

  const usual = [...separators.values()].find((separator) => /^,\s*$/.test(separator)) ?? ", ";
  const members = pairMembers(draft, node).map((member, index) => {
    const separator = index === 0 ? opening : (separators.get(member.previous) ?? usual);
    return separator + printMember(source, member);
  });
  return members.join("") + source.slice(end, node.range.to);
}

function printMember(source: string, member: Member): string {
  const { draft, previous } = member;
  if (!previous) return printNewMember(member);
  const { head, range } = previous;
  if (draft === previous) return source.slice(head.from, range.to);
  const revision = asRevision(previous, draft);
  if (revision) return source.slice(head.from, range.from) + reviseFlow(source, revision);
  const value = printInline(draft, true, previous);
  if (member.key === undefined) return value;
  return `${source.slice(head.from, head.to).replace(/:$/, "")}: ${value}`;
}

function printNewMember({ key, draft }: Member): string {
  const value = printInline(draft, true);
  return key === undefined ? value : `${inlineScalar(key, true)}: ${value}`;
}
