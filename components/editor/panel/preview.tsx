import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Button } from "@/components/ui";
import { Markdown } from "@/components/ui/markdown";
import { useStoreWhenIdle } from "@/components/ui/store";
import { type ParsedSkill, titleOf } from "@/lib/core/skill-file";
import { outlineOf } from "../extensions/outline";
import { useSession } from "../state/editor-session";

/** Outlining and laying out the whole of a very long skill would hold up typing. */
const CHARACTERS_AT_ONCE = 25_000;

export function Preview(): ReactNode {
  const skill = useDeferredValue<ParsedSkill | null>(
    useStoreWhenIdle(useSession().analysis).skill,
    null,
  );
  const [shown, setShown] = useState(CHARACTERS_AT_ONCE);
  const sections = useMemo(() => (skill ? sectionsOf(skill, shown) : []), [skill, shown]);
  if (!skill) return null;

  return (
    <article aria-label="Preview">
      <h2 className="font-serif text-2xl font-semibold wrap-anywhere">
        {titleOf(skill.fields) || "Untitled skill"}
      </h2>
      <p className="mt-1 border-b pb-4 wrap-anywhere text-muted">{skill.fields.description}</p>
      {sections.map(({ key, text }) => (
        <div key={key} className="mt-5">
          <Markdown small ofSkill text={text} />
        </div>
      ))}
      {skill.body.length > shown && (
        <Button className="mt-5 w-full" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </article>
  );
}

/** Cut at the headings and keyed by their text, so that an edit renders one section again. */
function sectionsOf(skill: ParsedSkill, length: number): { key: string; text: string }[] {
  const { from } = skill.bodyRange;
  const source = skill.source.slice(0, from + length);
  const starts = [from, ...outlineOf(source).map((heading) => heading.from)];
  const seen = new Map<string, number>();
  return starts
    .map((start, index) => source.slice(start, starts[index + 1]))
    .filter((text) => text.trim())
    .map((text) => {
      const repeat = (seen.get(text) ?? 0) + 1;
      seen.set(text, repeat);
      return { key: `${repeat} ${text}`, text };
    });
}
