import type { ReactNode } from "react";
import { Button, Notice } from "@/components/ui";
import { useLookup } from "@/components/ui/use-lookup";
import { autocompleteSkillsAction } from "@/lib/features/library/browsing/actions";
import type { SkillSuggestion } from "@/lib/features/library/browsing/autocomplete-skills";

const SUGGESTED = 3;

interface UnknownCommandProps {
  name: string;
  onPick: (skill: SkillSuggestion) => void;
  onSendAsText: () => void;
}

/** A mistyped name would otherwise get an answer that looks like the skill's, and is not. */
export function UnknownCommand({ name, onPick, onSendAsText }: UnknownCommandProps): ReactNode {
  const { data } = useLookup(autocompleteSkillsAction, { q: name, limit: SUGGESTED });
  return (
    <Notice tone="warning">
      Nothing was sent yet, because no skill is named /{name}.
      <div className="mt-2 flex flex-wrap gap-2">
        {data?.results.map((skill) => (
          <Button key={skill.id} size="small" className="max-w-full" onClick={() => onPick(skill)}>
            <span className="truncate">Use {skill.title}</span>
          </Button>
        ))}
        <Button size="small" onClick={onSendAsText}>
          Send as ordinary text
        </Button>
      </div>
    </Notice>
  );
}
