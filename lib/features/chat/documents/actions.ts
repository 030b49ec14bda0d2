"use server";

import { asAction } from "@/lib/server/operation/action";
import { getDocument } from "./get-document";
import { getPassage } from "./get-passage";
import { listDocuments } from "./list-documents";
import { setDocumentTier } from "./set-document-tier";

export const getDocumentAction = asAction(getDocument);
export const getPassageAction = asAction(getPassage);
export const listDocumentsAction = asAction(listDocuments);
export const setDocumentTierAction = asAction(setDocumentTier);
