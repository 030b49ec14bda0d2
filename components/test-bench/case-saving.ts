import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { callAction, plainWords } from "@/components/ui/call-action";
import type { CaseDraft } from "@/lib/core/test-cases/case-draft";
import { getDocumentTextAction } from "@/lib/features/chat/documents/actions";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { saveTestCaseAction } from "@/lib/features/workflows/test-bench/actions";

/** Resolves to what went wrong, or to null. */
export type SaveCase = (draft: CaseDraft) => Promise<string | null>;

export function useSaveCase(to: {
  skill_id: string;
  base_revision?: number;
  source_message_id?: string;
}): SaveCase {
  const router = useRouter();
  return async (draft) => {
    const result = await callAction(saveTestCaseAction, { ...to, ...draft });
    if (!result.ok) return plainWords(result.problem);
    toast(`The case is saved, in revision ${result.data.revision}.`);
    router.refresh();
    return null;
  };
}

/** A case keeps a document's text and not its file, which could hide comments or an author's name. */
export async function textsOfDocuments(documents: DocumentView[]): Promise<CaseDraft["documents"]> {
  const texts: CaseDraft["documents"] = [];
  for (const { id, name } of documents) {
    const result = await callAction(getDocumentTextAction, { file_id: id });
    if (result.ok) texts.push({ key: id, name, text: result.data.text });
    else toast.error(`${name} was not added. ${plainWords(result.problem)}`);
  }
  return texts;
}
