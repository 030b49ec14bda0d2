"use server";

import { asAction } from "@/lib/server/operation/action";
import { listExportWarnings } from "./list-export-warnings";

export const listExportWarningsAction = asAction(listExportWarnings);
