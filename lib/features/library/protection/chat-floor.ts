import { isLooser, strictestFloor, strictestTier, type TierFloor } from "@/lib/core/prompt/tiers";
import { floorOf } from "@/lib/features/library/skills/derived-columns";
import type { Chat, Db, Document, Skill } from "@/lib/server/database";

// A document goes unnamed, since a refusal's words are in the receipts that auditors read.
export const A_DOCUMENT = "A document";
export const SAVED_WORK = "Saved work";

/** The strictest of the floor that the chat's author set and those of the skills used in it. */
export function chatFloor(chat: Chat): TierFloor | null {
  const { ownFloor } = chat;
  const own = ownFloor === null ? null : { tier: ownFloor, setBy: "Your setting for this chat" };
  return strictestFloor([skillsFloor(chat), own]);
}

/** The same as of this moment, counting whatever was used here and has become stricter since. */
export async function floorInForce(db: Db, chatId: string): Promise<TierFloor | null> {
  const raised = await db.$queryRaw<TierFloor[]>`
    SELECT * FROM (
      SELECT s.tier_floor AS tier, used.title AS "setBy"
      FROM messages m JOIN message_skills used ON used.message_id = m.id
      JOIN revisions r ON r.id = used.revision_id JOIN skills s ON s.id = r.skill_id
      WHERE m.chat_id = ${chatId}::uuid
      UNION ALL
      SELECT o.tier_floor, used.title
      FROM messages m JOIN message_skills used ON used.message_id = m.id
      JOIN revisions r ON r.id = used.revision_id
      JOIN origins o ON o.holder_kind = 'skill' AND o.holder_id = r.skill_id
        AND o.revision <= r.number AND NOT o.in_cases
      WHERE m.chat_id = ${chatId}::uuid
      UNION ALL
      SELECT d.tier_floor, ${A_DOCUMENT}
      FROM messages m JOIN message_documents sent ON sent.message_id = m.id
      JOIN documents d ON d.id = sent.document_id
      WHERE m.chat_id = ${chatId}::uuid AND NOT m.superseded
      UNION ALL
      SELECT tier_floor, ${SAVED_WORK} FROM origins
      WHERE holder_kind = 'chat' AND holder_id = ${chatId}::uuid
    ) floors WHERE tier IS NOT NULL ORDER BY tier LIMIT 1`;
  const chat = await db.chat.findUniqueOrThrow({ where: { id: chatId } });
  return strictestFloor([chatFloor(chat), ...raised]);
}

/**
 * A skill's floor stays for the rest of the chat, because the history is sent again with every
 * turn. The caller holds the chat's lock.
 */
export function tightenFloor(db: Db, chat: Chat, skills: Skill[]): Promise<Chat> {
  return imposeFloor(db, chat, skills.map(floorOf));
}

/** The same for a document, unless it may have got its tier from the chat's own setting. */
export function takeDocumentFloors(
  db: Db,
  chat: Chat,
  documents: Pick<Document, "tierFloor">[],
): Promise<Chat> {
  const tier = strictestTier(documents.map(({ tierFloor }) => tierFloor));
  const isStricter = tier !== null && isLooser(chat.ownFloor, tier);
  return imposeFloor(db, chat, isStricter ? [{ tier, setBy: A_DOCUMENT }] : []);
}

/** The same for the floor of a matter, or of saved work. */
export async function imposeFloor(db: Db, chat: Chat, floors: (TierFloor | null)[]): Promise<Chat> {
  const floor = strictestFloor([skillsFloor(chat), ...floors]);
  if (!floor || floor.tier === chat.tierFloor) return chat;
  return db.chat.update({
    where: { id: chat.id },
    data: { tierFloor: floor.tier, floorSetBy: floor.setBy },
  });
}

function skillsFloor({ tierFloor, floorSetBy }: Chat): TierFloor | null {
  return tierFloor === null ? null : { tier: tierFloor, setBy: floorSetBy ?? "A skill" };
}
