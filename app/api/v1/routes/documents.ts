import { deleteDocument } from "@/lib/features/chat/deleting/delete-document";
import { getDocument } from "@/lib/features/chat/documents/get-document";
import { listDocuments } from "@/lib/features/chat/documents/list-documents";
import { setDocumentTier } from "@/lib/features/chat/documents/set-document-tier";
import { uploadDocument } from "@/lib/features/chat/documents/upload-document";
import { plainText } from "@/lib/server/operation/rest/responses";
import { noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";
import { answerUpload } from "../../answer-upload";

export const documentRoutes: RestRoute[] = [
  {
    method: "POST",
    path: "/files",
    operation: uploadDocument,
    takesUploads: true,
    handle: ({ caller, raw }) => answerUpload(caller, raw),
  },
  route("GET", "/files", listDocuments),
  route("DELETE", "/files/{file_id}", deleteDocument, noContent),
  route("GET", "/files/{file_id}", getDocument),
  route("PUT", "/files/{file_id}/tier", setDocumentTier),
  route("GET", "/files/{file_id}/text", getDocument, plainText),
];
