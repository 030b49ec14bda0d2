"use client";

import type { ReactNode } from "react";
import { AnswerBody } from "@/components/answers/answer-body";
import { Notice } from "@/components/ui";
import { type StructuredParts, structuredParts } from "@/lib/core/output-formats/structured-parts";
import type { TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";

export function TestOutput({
  result,
  label,
}: {
  result: TestRunDetail["results"][number];
  label: string;
}): ReactNode {
  const { output, error, status } = result;
  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      {status === "waiting" && <p className="text-muted">Not answered.</p>}
      {output && (
        <div
          role="group"
          aria-label={`The answer: ${label}`}
          tabIndex={0}
          className="max-h-80 space-y-3 overflow-y-auto rounded-lg bg-sunken p-3.5"
        >
          <AnswerBody small answer={{ content: output, ...partsOf(output) }} />
        </div>
      )}
    </>
  );
}

/** Arms differ in their formats, so each answer is shown as whatever it reads as. */
function partsOf(content: string): StructuredParts {
  const listed = structuredParts({ content, format: "issues_list" });
  return listed.issues ? listed : structuredParts({ content, format: "redline" });
}
