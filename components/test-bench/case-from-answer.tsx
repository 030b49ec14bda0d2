import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { callAction, plainWords } from "@/components/ui/call-action";
import type { MessageView } from "@/lib/features/chat/messages/message";
import { draftCaseFromAnswerAction } from "@/lib/features/workflows/test-bench/actions";
import { useSaveCase } from "./case-saving";
import { NewCaseButton } from "./new-case-button";

interface CaseFromAnswerProps {
  messageId: string;
  skill: MessageView["skills"][number];
  /** The answer used several skills. */
  named: boolean;
}

export function CaseFromAnswer({ messageId, skill, named }: CaseFromAnswerProps): ReactNode {
  const skill_id = skill.id;
  return (
    <NewCaseButton
      variant="ghost"
      size="small"
      save={useSaveCase({ skill_id, source_message_id: messageId })}
      seed={async () => {
        const result = await callAction(draftCaseFromAnswerAction, {
          skill_id,
          message_id: messageId,
        });
        if (!result.ok) return plainWords(result.problem);
        const { draft, inputs, approved } = result.data;
        return { initial: draft, inputs, approved, fromMaterial: true };
      }}
    >
      <FlaskConical /> {named ? `Test ${skill.title} with this` : "Save as test case"}
    </NewCaseButton>
  );
}
