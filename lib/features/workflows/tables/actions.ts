"use server";

import { asAction } from "@/lib/server/operation/action";
import { estimateTable } from "./estimate-table";
import { startTable } from "./start-table";
import { cancelTable, deleteTable, resumeTable, retryCell } from "./steer-table";
import { updateTable } from "./update-table";

export const cancelTableAction = asAction(cancelTable);
export const deleteTableAction = asAction(deleteTable);
export const estimateTableAction = asAction(estimateTable);
export const resumeTableAction = asAction(resumeTable);
export const retryCellAction = asAction(retryCell);
export const startTableAction = asAction(startTable);
export const updateTableAction = asAction(updateTable);
