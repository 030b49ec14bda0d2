import { type ReactNode, useEffect, useMemo, useState } from "react";
import { BesideDraft } from "@/components/playbook-drafting/beside-draft";
import { useStoreWhenIdle } from "@/components/ui/store";
import type { TextFolder } from "@/lib/core/confidentiality/skill-texts";
import type { Flag } from "@/lib/core/file-comparison";
import { fileRole } from "@/lib/core/skill-file";
import type { DraftSources } from "@/lib/features/workflows/playbooks/drafting/get-draft-sources";
import { useSession } from "../state/editor-session";

/** The files that a model drafted from, compared with the draft as it now stands. */
export function SourceFiles({ sources }: { sources: DraftSources }): ReactNode {
  const session = useSession();
  const { source } = useStoreWhenIdle(session.analysis).skill;
  const listed = useStoreWhenIdle(session.files.list);
  const [files, setFiles] = useState<TextFolder["files"]>([]);

  useEffect(() => {
    let wanted = true;
    const references = listed.filter(({ path }) =>
      ["always", "on-request"].includes(fileRole(path)),
    );
    const texts = references.map(async (file) => {
      const read = await session.files.read(file).catch(() => null);
      return { path: file.path, text: read?.encoding === "utf-8" ? read.content : null };
    });
    void Promise.all(texts).then((all) => wanted && setFiles(all));
    return () => void (wanted = false);
  }, [session, listed]);

  function goTo({ part, from, to }: Flag): void {
    // In the order of draftTexts.
    if (part === 0) session.goTo({ part: "body", range: { from, to } });
    else session.goTo({ part: part === 1 ? "description" : "files" });
  }

  const folder = useMemo(() => ({ source, files }), [source, files]);
  return <BesideDraft sources={sources} folder={folder} onChoose={goTo} />;
}
