import { followAnswer } from "@/lib/features/chat/follow-answer";
import { browserRoute } from "@/lib/operation/browser-route";
import { eventStream } from "@/lib/operation/rest/responses";

export const GET = browserRoute<{ id: string }>(async (caller, _request, { id }) =>
  eventStream(await followAnswer(caller, { message_id: id }), { caller }),
);
