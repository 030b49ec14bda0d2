import type { ReactNode } from "react";
import { Notice } from "@/components/ui";
import { useLookup } from "@/components/ui/use-lookup";
import type { TextFolder } from "@/lib/core/confidentiality/skill-texts";
import { getDraftSourcesAction } from "@/lib/features/workflows/playbooks/drafting/actions";
import type { getDraftSources } from "@/lib/features/workflows/playbooks/drafting/get-draft-sources";
import type { InputOf } from "@/lib/server/operation";
import { BesideDraft } from "./beside-draft";

interface WithSourcesProps {
  of: InputOf<typeof getDraftSources>;
  folder: TextFolder;
  /** The draft. */
  children: ReactNode;
}

/** Sets any file beside the draft. One that was only discussed in its chat is folded away. */
export function WithSources({ of, folder, children }: WithSourcesProps): ReactNode {
  const { data: sources, problem } = useLookup(getDraftSourcesAction, of);
  const comparison = sources?.files[0] && <BesideDraft sources={sources} folder={folder} />;
  const isBeside = comparison && sources.direct;
  return (
    <div className="@container">
      <div className={`grid grid-cols-1 items-start gap-4 ${isBeside ? "@3xl:grid-cols-2" : ""}`}>
        {children}
        {problem && (
          <Notice tone="warning">The draft’s files could not be shown. {problem.detail}</Notice>
        )}
        {isBeside && comparison}
        {comparison && !isBeside && (
          <details>
            <summary className="mb-2 cursor-pointer font-medium">
              Compare with the chat’s documents
            </summary>
            {comparison}
          </details>
        )}
      </div>
    </div>
  );
}
