import { useRouter } from "next/navigation";
import { useMemo, useState } from "react";
import { callAction } from "@/components/ui/call-action";
import { randomId } from "@/components/ui/random-id";
import type { Problem } from "@/lib/core/problem";
import { parseSkill, setBody, setField, slugify, titleOf } from "@/lib/core/skill-file";
import { saveDraftAction } from "@/lib/features/library/drafts/actions";
import { checkNamesAction, createSkillAction } from "@/lib/features/library/editing/actions";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import type { OpenFolder } from "@/lib/features/workflows/capture/open-for-checking";

interface Typed {
  /** Holds whatever the fields below do not. */
  source: string;
  title: string;
  description: string;
  body: string;
}

interface Captured {
  source: string;
  slash_alias: string;
  source_message_id: string;
}

export interface InstantCopy extends Typed {
  alias: string;
  folder: OpenFolder;
  problem: Problem | null;
  type: (changes: Partial<Typed & { alias: string }>) => void;
  adopt: (folder: OpenFolder) => void;
  /** Resolves to null if it was refused. */
  save: (slug: string) => Promise<SkillRow | null>;
  editInWizard: (slug: string) => Promise<void>;
}

/** An answer on its way to becoming a skill, word for word. */
export function useInstantCopy(firstSource: () => string, source_message_id: string): InstantCopy {
  const router = useRouter();
  const [typed, setTyped] = useState(() => ({ ...typedOf(firstSource()), alias: "" }));
  const [problem, setProblem] = useState<Problem | null>(null);
  // Sent again as it was. If it did arrive, its name is now taken, and a number would make a twin.
  const [unanswered, setUnanswered] = useState<Captured | null>(null);
  const folder = useMemo(
    () => ({ source: sourceOf(typed), files: [], alias: typed.alias }),
    [typed],
  );

  function type(changes: Partial<typeof typed>): void {
    setTyped((now) => ({ ...now, ...changes }));
    setProblem(null);
    setUnanswered(null);
  }

  /** What both ways out send. The short name cannot be typed here, so a taken one is numbered. */
  async function captured(slug: string): Promise<Captured> {
    const names = { slug, slash_alias: typed.alias };
    const check = await callAction(checkNamesAction, names);
    const source = setField(folder.source, "name", check.ok ? check.data.free_slug : names.slug);
    return { source, slash_alias: typed.alias, source_message_id };
  }

  return {
    ...typed,
    folder,
    problem,
    type,
    adopt: ({ source, alias }) => type({ ...typedOf(source), alias }),
    async save(slug) {
      const request = unanswered ?? (await captured(slug));
      const result = await callAction(createSkillAction, request);
      setUnanswered(!result.ok && result.problem.status >= 500 ? request : null);
      if (!result.ok) setProblem(result.problem);
      return result.ok ? result.data : null;
    },
    async editInWizard(slug) {
      const draft = {
        ...(await captured(slug)),
        draft_id: randomId(),
        writer: randomId(),
        version: 0,
      };
      const result = await callAction(saveDraftAction, draft);
      if (!result.ok) return setProblem(result.problem);
      router.push(`/skills/new?draft=${result.data.draft_id}`);
    },
  };
}

function typedOf(source: string): Typed {
  const { fields, body } = parseSkill(source);
  return { source, title: titleOf(fields), description: fields.description, body };
}

function sourceOf({ source, title, description, body }: Typed): string {
  const named = setField(setField(source, "name", slugify(title)), "title", title.trim());
  return setBody(setField(named, "description", description.trim()), body);
}
