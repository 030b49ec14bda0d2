import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import type { SkillDetail } from "@/lib/features/skills/view-skill";

const FirstShareCheck = dynamic(async () => (await import("./first-share-check")).FirstShareCheck, {
  ssr: false,
});

interface AfterFirstShareCheckProps {
  skill: Pick<SkillDetail, "id" | "captured_from" | "awaits_first_share">;
  onClose: () => void;
  children: ReactNode;
}

/** Puts the confidentiality check before any dialog that would show a captured skill to others. */
export function AfterFirstShareCheck({
  skill,
  onClose,
  children,
}: AfterFirstShareCheckProps): ReactNode {
  const router = useRouter();
  const [passed, setPassed] = useState(!skill.awaits_first_share);
  const [, startPassing] = useTransition();
  if (passed) return children;

  // Together, so that the next dialog opens on the revision that the check may have saved.
  const pass = (): void =>
    startPassing(() => {
      router.refresh();
      setPassed(true);
    });
  return <FirstShareCheck skill={skill} onPassed={pass} onClose={onClose} />;
}
