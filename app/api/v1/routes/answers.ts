import { decideChanges, setIssueStatus } from "@/lib/features/chat/answers/decisions";
import { exportAnswer } from "@/lib/features/chat/answers/export-answer";
import { rewordChange } from "@/lib/features/chat/answers/reword-change";
import { getPassage } from "@/lib/features/chat/documents/get-passage";
import { download } from "@/lib/server/operation/rest/responses";
import { noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const answerRoutes: RestRoute[] = [
  route("GET", "/messages/{message_id}/export", exportAnswer, download),
  route("PUT", "/messages/{message_id}/issue-status", setIssueStatus, noContent),
  route("PUT", "/messages/{message_id}/decisions", decideChanges, noContent),
  route("PUT", "/messages/{message_id}/wording", rewordChange, noContent),
  route("GET", "/files/{file_id}/passage", getPassage),
];
