import { clsx } from "clsx";
import type { ReactNode } from "react";
import { originOf } from "@/components/library/shelves";
import { Link } from "@/components/ui";
import type { Relative } from "@/lib/features/library/forks/get-lineage";

/** Deeper forks line up under their parent, or a long chain would run off the page. */
const INDENTED_LEVELS = 5;

export function Lineage({
  relatives,
  shownId,
}: {
  relatives: Relative[];
  shownId: string;
}): ReactNode {
  function branch(parentId: string | null, depth: number): ReactNode {
    const children = relatives.filter(({ parent_id }) => parent_id === parentId);
    if (children.length === 0) return null;
    const indented = depth > 0 && depth <= INDENTED_LEVELS;
    return (
      <ul aria-label={depth === 0 ? "Lineage" : undefined} className={clsx(indented && "ml-4")}>
        {children.map((relative) => (
          <li
            key={relative.id}
            className={clsx(
              "relative",
              depth > 0 && "pt-3",
              indented &&
                "border-l-2 border-control/40 pl-5 before:absolute before:top-0 before:-left-0.5 before:h-10 before:w-5.5 before:border-b-2 before:border-control/40 last:border-transparent last:before:rounded-bl-lg last:before:border-l-2",
            )}
          >
            <Node relative={relative} current={relative.id === shownId} />
            {branch(relative.id, depth + 1)}
          </li>
        ))}
      </ul>
    );
  }
  return branch(null, 0);
}

function Node({ relative, current }: { relative: Relative; current: boolean }): ReactNode {
  const { id, title, forked_at_revision } = relative;
  return (
    <div
      className={clsx(
        "w-fit max-w-full card px-3.5 py-2 wrap-anywhere",
        current && "border-accent ring-1 ring-accent",
      )}
    >
      <Link
        href={`/skills/${id}?tab=lineage`}
        aria-current={current ? "page" : undefined}
        className="font-serif text-base font-semibold hover:underline"
      >
        {title}
      </Link>
      <p className="text-[13px] text-muted">
        {originOf(relative)}
        {forked_at_revision && ` · forked at revision ${forked_at_revision}`}
      </p>
    </div>
  );
}
