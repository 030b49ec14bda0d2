import { clsx } from "clsx";
import { FileUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { Dialog, DownloadButton, FileButton, Notice } from "@/components/ui";
import { browserPost } from "@/components/ui/browser-post";
import { callAction, plainWords, UNREACHABLE } from "@/components/ui/call-action";
import { useDrop } from "@/components/ui/use-drop";
import type { Problem } from "@/lib/core/problem";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import type { Answer } from "@/lib/features/library/confidentiality/answer";
import type { ActionResult } from "@/lib/server/operation/action";

export function WordDialog({ skill }: { skill: SkillDetail }): ReactNode {
  return (
    <Dialog
      title="Review in Word"
      description="For a colleague who would rather read and mark this skill in Word."
    >
      <div className="grid gap-5">
        <section>
          <h3 className="font-medium">Send it out</h3>
          <p className="mt-0.5 mb-2.5 text-muted">
            The document has the instructions and reference files of revision {skill.revision}.
            Deskbook cannot control where a copy goes.
          </p>
          <DownloadButton
            slow
            variant="primary"
            path="exports"
            input={{ refs: [skill.id], format: "docx", revision: skill.revision }}
          >
            Download as Word
          </DownloadButton>
        </section>
        {skill.owner_name === null ? (
          <Notice>
            This skill has no owner here to take changes. To have it marked up, fork it first, and
            download your fork.
          </Notice>
        ) : (
          <ReturnedFile skillId={skill.id} />
        )}
      </div>
    </Dialog>
  );
}

function ReturnedFile({ skillId }: { skillId: string }): ReactNode {
  const router = useRouter();
  const [refusal, setRefusal] = useState<string>();
  const [reading, startReading] = useTransition();
  const [dropping, dropHandlers] = useDrop(({ files }) => upload([...files]));

  function upload([file]: File[]): void {
    if (!file || reading) return;
    setRefusal(undefined);
    startReading(async () => {
      const result = await callAction((answer: Answer) => send(skillId, file, answer), {});
      if (result.ok) router.push(`/suggestions/${result.data.id}`);
      else setRefusal(plainWords(result.problem));
    });
  }

  return (
    <section {...dropHandlers} className={clsx("border-t pt-5", dropping && "bg-accent-soft")}>
      <h3 className="font-medium">Bring it back</h3>
      <p className="mt-0.5 mb-2.5 text-muted">
        Its changes, tracked or not, become a suggestion, with the comments at their passages. The
        skill stays as it is until its owner accepts.
      </p>
      <FileButton picks={{ accept: ".docx" }} disabled={reading} onFiles={upload}>
        <FileUp /> {reading ? "Reading…" : "Upload the marked-up file"}
      </FileButton>
      {refusal && (
        <Notice tone="danger" className="mt-3">
          {refusal}
        </Notice>
      )}
    </section>
  );
}

/** Shaped as an action, so that any confidentiality findings are put to the user as usual. */
async function send(
  skillId: string,
  file: File,
  answer: Answer,
): Promise<ActionResult<{ id: string }>> {
  const body = new FormData();
  for (const [name, value] of Object.entries(answer)) {
    if (value) body.append(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  body.append("file", file);
  try {
    const response = await browserPost(`skills/${skillId}/from-word`, { body });
    return { ok: true, data: (await response.json()) as { id: string } };
  } catch (error) {
    return { ok: false, problem: ((error as Error).cause as Problem | undefined) ?? UNREACHABLE };
  }
}
