"use client";

import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { currentQuestion, onQuestion } from "@/components/ui/findings-question";

const FindingsDialog = dynamic(async () => (await import("./findings-dialog")).FindingsDialog, {
  ssr: false,
});

/** Shows the server's confidentiality findings, whichever screen's request it refused. */
export function FindingsHost(): ReactNode {
  const question = useSyncExternalStore(onQuestion, currentQuestion, () => undefined);
  const page = usePathname();
  // Going Back must not leave the question standing over another page.
  useEffect(() => () => currentQuestion()?.reply(null), [page]);
  return question && <FindingsDialog key={question.problem.digest} {...question} />;
}
