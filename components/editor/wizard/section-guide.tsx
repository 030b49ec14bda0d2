import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useStoreWhenIdle } from "@/components/ui/store";
import { BODY_SECTIONS, type ChecklistItem } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

/** The conventional sections that are still to write, each a click from its place in the text. */
export function SectionGuide(): ReactNode {
  const session = useSession();
  const { checklist } = useStoreWhenIdle(session.analysis);
  const adviceOn = (id: string, items = checklist): ChecklistItem["advice"] =>
    items.find(({ code }) => code === `missing_section_${id}`)?.advice ?? null;
  const toWrite = BODY_SECTIONS.filter(({ id }) => adviceOn(id));
  if (toWrite.length === 0) return null;

  function open(id: string): void {
    const fix = adviceOn(id, session.check().checklist)?.fix;
    if (fix) session.applyFix(fix);
    const heading = adviceOn(id, session.analysis.get().checklist)?.range;
    if (!heading) return;

    // The cursor needs a paragraph of its own, between this heading and the next.
    const text = session.document.text();
    const { to } = session.document.state.doc.lineAt(heading.from);
    const rest = text.slice(to).trimStart();
    session.document.replace(`${text.slice(0, to)}\n\n\n${rest && `\n${rest}`}`, "typing");
    session.goTo({ part: "body", range: { from: to + 2, to: to + 2 } });
  }

  return (
    <div className="mt-5">
      <h3 className="mb-1.5 eyebrow">Sections still to write</h3>
      <ul aria-label="Sections still to write" className="-mx-2 grid @xl:grid-cols-2">
        {toWrite.map(({ id, heading, hint }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => open(id)}
              className="flex size-full gap-2 rounded-lg p-2 text-left hover:bg-sunken"
            >
              <Plus className="mt-0.5 text-accent" />
              <span>
                <span className="block font-medium">{heading}</span>
                <span className="block text-[13px] text-muted">{hint}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
