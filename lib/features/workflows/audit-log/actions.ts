"use server";

import { asAction } from "@/lib/server/operation/action";
import { searchAuditSubjects } from "./search-audit-subjects";
import { verifyAuditLog } from "./verify-audit-log";

export const searchAuditSubjectsAction = asAction(searchAuditSubjects);
export const verifyAuditLogAction = asAction(verifyAuditLog);
