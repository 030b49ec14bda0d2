import type { Thread } from "./thread";

export interface TreeNode<Content> {
  id: string;
  parent: string;
  time: number | undefined;
  content: Content;
}

/** The messages that lead to `current`, or to the newest last message if that is not known. */
export function currentBranch<Content>(
  nodes: TreeNode<Content>[],
  current: string,
  thread: Thread,
): Content[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Set(nodes.map(({ parent }) => parent));
  const leaves = nodes.filter(({ id }) => !parents.has(id));
  const newest = leaves.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0)).at(-1);

  // A set, so that a damaged file cannot lead round in a circle.
  const branch = new Set<TreeNode<Content>>();
  let node = byId.get(current) ?? newest;
  for (; node && !branch.has(node); node = byId.get(node.parent)) branch.add(node);

  const path = [...branch].reverse();
  // Claude gives the first message a parent whose id is nearly all zeros.
  if (path[0]?.parent && !path[0].parent.startsWith("00000000-") && path.length < nodes.length) {
    thread.note("broken");
  } else if (leaves.length > 1) thread.note("branches");
  return path.map(({ content }) => content);
}
