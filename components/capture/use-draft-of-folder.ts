import { useState } from "react";
import { callAction } from "@/components/ui/call-action";
import { randomId } from "@/components/ui/random-id";
import { publishDraftAction, saveDraftAction } from "@/lib/features/library/drafts/actions";
import type { Checkable, OpenFolder } from "@/lib/features/workflows/capture/open-for-checking";

interface DraftOfFolder {
  keep: (folder: OpenFolder) => ReturnType<typeof saveDraftAction>;
  /** Saves it as a skill, or as its skill's next revision. */
  publish: (folder: OpenFolder) => ReturnType<typeof publishDraftAction>;
}

/** Carries a checked folder back to the server, by way of a draft, so that a refusal loses nothing. */
export function useDraftOfFolder({ base, draft }: Checkable): DraftOfFolder {
  const [ids] = useState(() => ({ draft_id: draft.id, writer: randomId() }));

  function keep({ source, files }: OpenFolder): ReturnType<typeof saveDraftAction> {
    const keyed = files.map((file) => {
      const stored = base?.folder.files.some(
        ({ key, text }) => key === file.key && text === file.text,
      );
      return { ...file, key: stored ? file.key : randomId(), stored };
    });
    return callAction(saveDraftAction, {
      ...ids,
      version: draft.version,
      source,
      note: draft.note,
      slash_alias: null,
      base: base && { skill_id: base.skill_id, revision: base.revision },
      source_message_id: draft.source_message_id,
      files: keyed.map(({ path, key, size }) => ({ path, key, size })),
      contents: keyed.flatMap(({ key, text, stored }) =>
        stored ? [] : { key, content: text ?? "" },
      ),
    });
  }

  return {
    keep,
    async publish(folder) {
      const kept = await keep(folder);
      if (!kept.ok) return kept;
      const { draft_id, version } = kept.data;
      return callAction(publishDraftAction, { draft_id, version });
    },
  };
}
