import { useEffect } from "react";
import { checkNamesAction } from "@/app/(editor)/skills/actions";
import { useLookup } from "@/components/ui/use-lookup";
import type { EditorSession } from "./editor-session";
import { useStore, useStorePart } from "./store";

/** Asks, as they change, whether the short name and the alias are free. */
export function useNameCheck(session: EditorSession): void {
  const slug = useStorePart(session.document.parsed, ({ fields }) => fields.name.slice(0, 200));
  const slash_alias = useStore(session.alias) ?? "";
  const owner_team_id = useStore(session.ownerTeamId);
  const skill_id = session.start.skill?.id;

  const question =
    (slug || slash_alias) && !session.start.skill?.suggesting
      ? { slug, slash_alias, owner_team_id, skill_id }
      : null;
  const { data, current } = useLookup(checkNamesAction, question);
  const answer = current ? data : null;
  useEffect(() => {
    session.collisions.set({ slug: answer?.slug_error, alias: answer?.alias_error });
  }, [session, answer]);
}
