import { toast } from "sonner";
import { callAction } from "@/components/ui/call-action";
import { saveUnsentAction } from "@/lib/features/chat/messages/actions";
import { saveProfileDraftAction } from "@/lib/features/identity/organization/actions";
import type { ProfileDraftSave } from "@/lib/features/identity/organization/profile-draft";
import { getOfflineKeyAction, saveDraftAction } from "@/lib/features/library/drafts/actions";
import type { DraftSave } from "@/lib/features/library/drafts/save-draft";
import { readSealed, removeSealed, sealedNames } from "./sealed-store";

export type UnsentSave = Parameters<typeof saveUnsentAction>[0];

/** Holds the id that this tab last saved a chat message under, by which a message box finds it. */
export const LAST_UNSENT = "unsent-id";

let latest: Promise<unknown> = Promise.resolve();

/** Sends the drafts that closed tabs left in this browser. Resolves to whether there were any. */
export function recoverCopies(): Promise<boolean> {
  // A browser that refuses storage has no copies, and its pages must still open.
  const recovered = latest.then(recoverAll).catch(() => false);
  latest = recovered;
  return recovered;
}

async function recoverAll(): Promise<boolean> {
  let found = false;
  for (const name of await sealedNames()) {
    await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      const address = lock && (await recover(name));
      if (!address) return;
      found = true;
      await removeSealed(name);
      const isOpen = address === location.pathname + location.search;
      toast("What you typed while offline is now saved as a draft.", {
        action: isOpen ? undefined : { label: "Open", onClick: () => location.assign(address) },
        duration: 15_000,
      });
    });
  }
  return found;
}

/** Resolves to where the draft can be opened, once the server has all of it. */
async function recover(name: string): Promise<string | null> {
  const key = await callAction(getOfflineKeyAction, {});
  const copy =
    key.ok && (await readSealed<DraftSave | ProfileDraftSave | UnsentSave>(name, key.data));
  if (!copy) return null;
  if ("source" in copy) return sendSkillDraft(copy);
  if ("unsent_id" in copy) return sendUnsent(copy);
  return (await callAction(saveProfileDraftAction, copy)).ok ? "/profile" : null;
}

async function sendUnsent(copy: UnsentSave): Promise<string | null> {
  const result = await callAction(saveUnsentAction, copy);
  if (!result.ok) return null;
  if (result.data) sessionStorage.setItem(LAST_UNSENT, result.data.id);
  return copy.chat_id ? `/chats/${copy.chat_id}` : "/chats";
}

/** One file to a request, since together they may be more than one can carry. */
async function sendSkillDraft({ contents = [], ...draft }: DraftSave): Promise<string | null> {
  for (const batch of contents.length > 0 ? contents.map((one) => [one]) : [[]]) {
    const result = await callAction(saveDraftAction, { ...draft, contents: batch });
    if (!result.ok) return null;
    const { continues = draft.base, ...identity } = result.data;
    draft = { ...draft, ...identity, base: continues };
  }
  return `/skills/${draft.base ? `${draft.base.skill_id}/edit` : "new"}?draft=${draft.draft_id}`;
}
