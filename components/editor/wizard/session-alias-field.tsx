import type { ReactNode } from "react";
import { AliasField } from "@/components/library/alias-field";
import { useStore } from "@/components/ui/store";
import { useSession } from "../state/editor-session";

/** The alias belongs to the owner rather than to the text, so both views show this field. */
export function SessionAliasField(): ReactNode {
  const { alias, base, collisions, start } = useSession();
  const [typed, taken] = [useStore(alias), useStore(collisions).alias];
  const saved = useStore(base)?.slash_alias;
  if (start.skill?.suggesting) return null;
  return (
    <div data-part="alias" data-own-undo className="min-w-0">
      <AliasField
        testId="lq-ai-wizard-slash-alias"
        value={typed ?? saved ?? ""}
        onChange={alias.set}
        serverError={taken}
      />
    </div>
  );
}
