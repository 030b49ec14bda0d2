import { useEffect, useState } from "react";
import { useStore, useStorePart } from "@/components/ui/store";
import { useLookup } from "@/components/ui/use-lookup";
import { checkNamesAction } from "@/lib/features/library/editing/actions";
import { useSession } from "./editor-session";

/**
 * Asks, as they change and on coming back to the window, whether the short name and the alias are
 * free. A component of its own, so that its lookups re-render nothing else.
 */
export function NameCheck(): null {
  const session = useSession();
  const slug = useStorePart(session.document.parsed, ({ fields }) => fields.name.slice(0, 200));
  const slash_alias = useStore(session.alias) ?? "";
  const owner_team_id = useStore(session.ownerTeamId);
  const skill_id = useStore(session.base)?.skill_id;

  // A name is freed in another window, by renaming or archiving the skill that had it.
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("focus", () => setVisits((count) => count + 1), listening);
    return () => listening.abort();
  }, []);

  const question =
    (slug || slash_alias) && !session.start.skill?.suggesting
      ? { slug, slash_alias, owner_team_id, skill_id }
      : null;
  const { data, current } = useLookup(checkNamesAction, question, visits);
  const answer = current ? data : null;
  useEffect(() => {
    session.collisions.set({ slug: answer?.slug_error, alias: answer?.alias_error });
  }, [session, answer, slash_alias, slug, owner_team_id]);
  return null;
}
