import { parseSkill, setField, slugify } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

const NOT_LATIN = /[^\P{L}\p{Script=Latin}]/u;

/** Set once the tables for other scripts have been fetched. */
let nameForTitle: ((title: string) => string) | undefined;

/** Types a title. A new skill's short name follows it until someone sets that. */
export function useFollowTitle(): (title: string) => void {
  const session = useSession();
  // The confidentiality check would not know a client's name in another alphabet.
  const mayRespell = !session.start.source_message_id;

  function retitle(text: string, next?: string): string {
    const { title, name } = parseSkill(text).fields;
    const nameOf = (mayRespell && nameForTitle) || slugify;
    // Others may rely on the name of a skill that exists.
    const follows = !session.start.skill && [nameOf(title), slugify(title), ""].includes(name);
    const retitled = setField(text, "title", next ?? title);
    return follows ? setField(retitled, "name", nameOf(next ?? title)) : retitled;
  }

  async function respell(): Promise<void> {
    ({ nameForTitle } = await import("@/lib/core/skill-file/name-for-title"));
    session.edit(retitle, "typing");
  }

  return (title) => {
    session.type("title", title, (text) => retitle(text, title));
    // Offline, the name that `slugify` gave will do.
    if (mayRespell && !nameForTitle && NOT_LATIN.test(title)) respell().catch(() => undefined);
  };
}
