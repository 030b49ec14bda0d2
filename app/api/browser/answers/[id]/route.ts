import { followAnswer } from "@/lib/features/chat/messages/follow-answer";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { eventStream } from "@/lib/server/operation/rest/responses";

export const GET = browserRoute<{ id: string }>(async (caller, _request, { id }) =>
  eventStream(await followAnswer(caller, { message_id: id }), { caller }),
);
