import type { ReactNode } from "react";
import { ChangesView } from "@/components/changes/changes-view";
import type { Commenting } from "@/components/comments/commenting";
import { Notice } from "@/components/ui";
import type { ReviewDetail } from "@/lib/features/library/reviews/get-review";

/** The redline that is approved, and the other views that a reviewer may need beside it. */
export function ReviewChanges(props: { review: ReviewDetail; commenting: Commenting }): ReactNode {
  const { id, compared_with, replaces_base, changes, since_refusal, whole } = props.review;
  const files = { url: `/api/browser/reviews/${id}/file` };
  return (
    <>
      <h2 className="font-serif text-xl font-semibold">
        {compared_with ? `Changes since revision ${compared_with}` : "The whole skill"}
        {replaces_base && ", which is in use"}
      </h2>
      {whole && (
        <Notice>
          Revision {compared_with} was never approved, so an approval covers the whole skill, and
          not only these changes.
        </Notice>
      )}
      <ChangesView
        key={compared_with}
        changes={changes}
        commenting={props.commenting}
        files={files}
      />
      {since_refusal && (
        <OtherView title={`What changed after revision ${since_refusal.revision} was sent back`}>
          <ChangesView changes={since_refusal.changes} files={files} />
        </OtherView>
      )}
      {whole && (
        <OtherView title="Read the whole skill">
          <ChangesView changes={whole} files={files} />
        </OtherView>
      )}
    </>
  );
}

function OtherView({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="min-w-0">
      <summary className="py-1 font-medium">{title}</summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}
