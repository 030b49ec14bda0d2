import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { toast } from "sonner";
import { callAction, plainWords } from "@/components/ui/call-action";
import { forkSkillAction } from "@/lib/features/library/editing/actions";

/** Makes the user's own copy of a skill, and opens it in the editor. */
export function useFork(): {
  fork: (skillId: string, revision?: number) => void;
  forking: boolean;
} {
  const router = useRouter();
  const [forking, startForking] = useTransition();

  async function fork(ref: string, revision?: number): Promise<void> {
    const result = await callAction(forkSkillAction, { ref, revision });
    if (!result.ok) {
      toast.error(plainWords(result.problem));
      return;
    }
    toast("Forked. This copy is yours, and private until you share it.");
    startForking(() => router.push(`/skills/${result.data.id}/edit`));
  }

  return { fork: (skillId, revision) => startForking(() => fork(skillId, revision)), forking };
}
