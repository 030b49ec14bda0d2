"use server";

import { asAction } from "@/lib/server/operation/action";
import { addModel } from "./add-model";
import { listModels } from "./list-models";
import { removeModel } from "./remove-model";
import { updateModel } from "./update-model";

export const addModelAction = asAction(addModel);
export const listModelsAction = asAction(listModels);
export const removeModelAction = asAction(removeModel);
export const updateModelAction = asAction(updateModel);
