import { Fragment, type ReactNode } from "react";
import { originOf } from "@/components/library/shelves";
import { Link } from "@/components/ui";
import type { Shadowing } from "@/lib/features/library/browsing/shadowing";

/** Says when one name could mean several skills, and which of them it does mean. */
export function ShadowingNote({ command, shadowed_by, shadows }: Shadowing): ReactNode {
  const others = shadowed_by ? [shadowed_by] : shadows;
  if (others.length === 0) return null;
  return (
    <p className="mt-1.5 text-[13px] text-muted">
      Typing {command} gives you {shadowed_by ? "" : "this skill, and not "}
      {others.map((other, index) => (
        <Fragment key={other.id}>
          {index > 0 && " or "}
          <Link href={`/skills/${other.id}`} className="link">
            {other.title}
          </Link>{" "}
          ({originOf(other)})
        </Fragment>
      ))}
      {shadowed_by ? " instead. Pick this one from the list." : "."}
    </p>
  );
}
