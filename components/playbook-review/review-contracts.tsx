"use client";

import { ListChecks } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { DialogButton } from "@/components/ui";
import type { SkillFields } from "@/lib/core/skill-file";

// It brings the documents' picker with it.
const ReviewDialog = dynamic(async () => (await import("./review-dialog")).ReviewDialog, {
  ssr: false,
});

export function ReviewContractButton(props: { skillId: string; fields: SkillFields }): ReactNode {
  return (
    <DialogButton variant="primary" dialog={<ReviewDialog {...props} />}>
      <ListChecks /> Review a contract
    </DialogButton>
  );
}
