import { getDocument } from "@/lib/features/documents/get-document";
import { plainText } from "@/lib/operation/rest/responses";
import { type RestRoute, route } from "@/lib/operation/rest/route";
import { answerUpload } from "../../answer-upload";

export const documentRoutes: RestRoute[] = [
  {
    method: "POST",
    path: "/files",
    takesUploads: true,
    handle: ({ caller, raw }) => answerUpload(caller, raw),
  },
  route("GET", "/files/{file_id}", getDocument),
  route("GET", "/files/{file_id}/text", getDocument, plainText),
];
