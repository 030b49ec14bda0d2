import { BookmarkPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { InputValues } from "@/lib/core/prompt/inputs";
import type { SkillFields } from "@/lib/core/skill-file";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { type SaveCase, textsOfDocuments } from "./case-saving";
import { NewCaseButton } from "./new-case-button";

/** What a trial was given, which its form may no longer show. */
export interface Tried {
  prompt: string;
  inputs: InputValues;
  documents: DocumentView[];
}

interface CaseFromTrialProps {
  fields: SkillFields;
  tried: Tried;
  answer: string;
  approved?: boolean;
  save: SaveCase;
}

export function CaseFromTrial({
  fields,
  tried,
  answer,
  approved,
  save,
}: CaseFromTrialProps): ReactNode {
  return (
    <NewCaseButton
      size="small"
      className="w-fit"
      save={save}
      seed={async () => {
        const { caseFromAnswer } = await import("@/lib/core/test-cases/suggest-case");
        const documents = await textsOfDocuments(tried.documents);
        const initial = { ...caseFromAnswer(fields, answer), ...tried, documents };
        return { initial, inputs: fields.inputs, approved, fromMaterial: true };
      }}
    >
      <BookmarkPlus /> Save as test case
    </NewCaseButton>
  );
}
