"use client";

import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { waitingQuestions } from "@/components/ui/findings-question";
import { useStorePart } from "@/components/ui/store";

const FindingsDialog = dynamic(async () => (await import("./findings-dialog")).FindingsDialog, {
  ssr: false,
});

/** Shows the server's confidentiality findings, whichever screen's request it refused. */
export function FindingsHost(): ReactNode {
  const question = useStorePart(waitingQuestions, ([first]) => first);
  const page = usePathname();
  // Going Back must not leave the question standing over another page.
  useEffect(() => () => waitingQuestions.get()[0]?.reply(null), [page]);
  return question && <FindingsDialog key={question.problem.digest} {...question} />;
}
