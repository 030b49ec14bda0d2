"use server";

import { estimateTable } from "@/lib/features/workflows/tables/estimate-table";
import { startTable } from "@/lib/features/workflows/tables/start-table";
import {
  cancelTable,
  deleteTable,
  resumeTable,
  retryCell,
} from "@/lib/features/workflows/tables/steer-table";
import { updateTable } from "@/lib/features/workflows/tables/update-table";
import { asAction } from "@/lib/server/operation/action";

export const estimateTableAction = asAction(estimateTable);
export const startTableAction = asAction(startTable);
export const updateTableAction = asAction(updateTable);
export const cancelTableAction = asAction(cancelTable);
export const resumeTableAction = asAction(resumeTable);
export const retryCellAction = asAction(retryCell);
export const deleteTableAction = asAction(deleteTable);
