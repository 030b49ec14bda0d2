import { decideChanges, setIssueStatus } from "@/lib/features/answers/decisions";
import { exportAnswer } from "@/lib/features/answers/export-answer";
import { rewordChange } from "@/lib/features/answers/reword-change";
import { getPassage } from "@/lib/features/documents/get-passage";
import { download } from "@/lib/operation/rest/responses";
import { noContent, type RestRoute, route } from "@/lib/operation/rest/route";

export const answerRoutes: RestRoute[] = [
  route("GET", "/messages/{message_id}/export", exportAnswer, download),
  route("PUT", "/messages/{message_id}/issue-status", setIssueStatus, noContent),
  route("PUT", "/messages/{message_id}/decisions", decideChanges, noContent),
  route("PUT", "/messages/{message_id}/wording", rewordChange, noContent),
  route("GET", "/files/{file_id}/passage", getPassage),
];
