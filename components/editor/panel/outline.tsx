import { type ReactNode, useMemo } from "react";
import { useStoreWhenIdle } from "@/components/ui/store";
import { outlineOf } from "../extensions/outline";
import { useSession } from "../state/editor-session";

export function Outline(): ReactNode {
  const session = useSession();
  const { source } = useStoreWhenIdle(session.analysis).skill;
  const headings = useMemo(() => outlineOf(source), [source]);
  if (headings.length === 0)
    return <p className="text-muted">Headings in the instructions appear here.</p>;

  return (
    <ul aria-label="Outline" className="-mx-2">
      {headings.map(({ label, level, from }, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => session.goTo({ part: "body", range: { from, to: from } })}
            style={{ paddingLeft: `${0.5 + 0.75 * Math.max(0, level - 2)}rem` }}
            className="block w-full truncate rounded-lg py-1.25 pr-2 text-left text-[13px] hover:bg-sunken"
          >
            {label || "Untitled heading"}
          </button>
        </li>
      ))}
    </ul>
  );
}
