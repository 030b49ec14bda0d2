import type { ReactNode } from "react";
import type { Passage } from "@/lib/core/passages/passage";
import { Quotation } from "./comment";
import { CommentForm } from "./comment-form";
import type { Commenting } from "./commenting";

/** It is posted on the revision that it quotes, even if the page has since moved on to another. */
export interface Draft extends Pick<Commenting, "post" | "scope" | "audience"> {
  id: string;
  passage: Passage;
}

export function DraftCard({ draft, onDone }: { draft: Draft; onDone: () => void }): ReactNode {
  const { passage, post, scope, audience } = draft;
  return (
    <div className="grid gap-2">
      <Quotation>{passage.quote}</Quotation>
      <CommentForm
        label="Comment on this passage"
        submitLabel="Post on this passage"
        hint={audience}
        scope={scope}
        send={(remark) => post({ ...remark, passage })}
        onDone={onDone}
      />
    </div>
  );
}
