import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useStoreWhenIdle } from "@/components/ui/store";
import type { ChecklistItem } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

/** With more than this left to do, explaining each item would bury the list. */
const FEW = 5;

export function Checklist(): ReactNode {
  const session = useSession();
  const { skill, checklist } = useStoreWhenIdle(session.analysis);
  const left = checklist.filter((item) => item.advice);
  const done = checklist.length - left.length;
  if (skill.problem)
    return <p className="text-muted">The checklist returns once the error is mended.</p>;

  return (
    <>
      <p className="font-medium">
        {done === checklist.length ? "Ready for review" : `${done} of ${checklist.length} done`}
      </p>
      <div className="mt-2 h-1.5 overflow-hidden rounded-full bg-line">
        <div
          className="h-full bg-accent transition-[width]"
          style={{ width: `${(100 * done) / checklist.length}%` }}
        />
      </div>
      <p className="mt-2 text-[13px] text-muted">
        What a reviewer will look for. You can save without it.
      </p>
      <ul aria-label="Checklist" className="-mx-2 mt-3">
        {left.map((item) => (
          <Item key={item.code} item={item} explained={left.length <= FEW} />
        ))}
      </ul>
      <details className="mt-2">
        <summary className="py-1 text-[13px] text-muted hover:text-ink">Done ({done})</summary>
        <ul className="-mx-2">
          {checklist.map(
            (item) => !item.advice && <Item key={item.code} item={item} explained={false} />,
          )}
        </ul>
      </details>
    </>
  );
}

function Item({ item, explained }: { item: ChecklistItem; explained: boolean }): ReactNode {
  const { field, label, advice } = item;
  const session = useSession();
  return (
    <li>
      <button
        type="button"
        title={advice?.message}
        onClick={() => session.goTo({ part: field, range: advice?.range })}
        className="flex w-full gap-2 rounded-lg px-2 py-1.25 text-left text-[13px] hover:bg-sunken"
      >
        {advice ? (
          <Circle role="img" aria-label="To do:" className="mt-0.5 text-control" />
        ) : (
          <CircleCheck role="img" aria-label="Done:" className="mt-0.5 text-accent" />
        )}
        <span className={advice ? undefined : "text-muted"}>
          {label}
          {explained && <span className="block text-xs text-muted">{advice?.message}</span>}
        </span>
      </button>
    </li>
  );
}
