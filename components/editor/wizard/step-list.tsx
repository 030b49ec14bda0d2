import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore, useStoreWhenIdle } from "@/components/ui/store";
import type { SkillPart } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";
import { type StepId, STEPS } from "./steps";

/** The steps are one page, taken in any order. This jumps between them and shows which is in view. */
export function StepList({ steps }: { steps: readonly StepId[] }): ReactNode {
  const session = useSession();
  const { diagnostics } = useStoreWhenIdle(session.analysis);
  const saveAttempted = useStore(session.saveAttempted);
  const [current, setCurrent] = useState(steps[0]);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const inView = entries.find((entry) => entry.isIntersecting)?.target.id;
        setCurrent((before) => steps.find((step) => `step-${step}` === inView) ?? before);
      },
      { rootMargin: "-25% 0px -74% 0px" },
    );
    document.querySelectorAll("section[id^=step-]").forEach((section) => observer.observe(section));
    return () => observer.disconnect();
  }, [steps]);

  function jumpTo(step: StepId): void {
    const section = document.getElementById(`step-${step}`);
    section?.scrollIntoView();
    section?.querySelector("h2")?.focus({ preventScroll: true });
  }
  const hasError = (parts: SkillPart[]): boolean =>
    saveAttempted &&
    diagnostics.some(({ severity, field }) => severity === "error" && parts.includes(field));

  return (
    <nav
      aria-label="Steps"
      className="shrink-0 p-3 max-xl:border-b xl:w-58 xl:max-w-1/4 xl:overflow-y-auto xl:pt-8"
    >
      <ol className="flex flex-wrap gap-0.5 xl:flex-col">
        {steps.map((step, index) => (
          <li key={step}>
            <button
              type="button"
              aria-current={step === current ? "step" : undefined}
              onClick={() => jumpTo(step)}
              className="flex min-h-8 w-full items-center gap-2 rounded-lg px-2.5 py-1 text-left wrap-anywhere text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
            >
              <span aria-hidden className="min-w-3 shrink-0 text-xs tabular-nums">
                {index + 1}
              </span>
              {STEPS[step].title}
              {hasError(STEPS[step].parts) && (
                <CircleAlert role="img" aria-label="has an error" className="text-danger" />
              )}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
