import { floorOf } from "@/lib/features/skills/derived-columns";
import type { Chat, Db, Skill } from "@/lib/platform/database";
import { strictestFloor, type TierFloor } from "@/lib/prompt/tiers";

/** The strictest of the floor that the chat's author set and those of the skills used in it. */
export function chatFloor(chat: Chat): TierFloor | null {
  const { ownFloor } = chat;
  const own = ownFloor === null ? null : { tier: ownFloor, setBy: "Your setting for this chat" };
  return strictestFloor([skillsFloor(chat), own]);
}

/**
 * A skill's floor stays for the rest of the chat, because the history is sent again with every
 * turn. The caller holds the chat's lock.
 */
export async function tightenFloor(db: Db, chat: Chat, skills: Skill[]): Promise<Chat> {
  const floor = strictestFloor([skillsFloor(chat), ...skills.map(floorOf)]);
  if (!floor || floor.tier === chat.tierFloor) return chat;
  return db.chat.update({
    where: { id: chat.id },
    data: { tierFloor: floor.tier, floorSetBy: floor.setBy },
  });
}

function skillsFloor({ tierFloor, floorSetBy }: Chat): TierFloor | null {
  return tierFloor === null ? null : { tier: tierFloor, setBy: floorSetBy ?? "A skill" };
}
