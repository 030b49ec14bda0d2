"use server";

import { asAction } from "@/lib/server/operation/action";
import { createMatter, deleteMatter, listMatters, updateMatter } from "./manage-matters";

export const createMatterAction = asAction(createMatter);
export const deleteMatterAction = asAction(deleteMatter);
export const listMattersAction = asAction(listMatters);
export const updateMatterAction = asAction(updateMatter);
