"use server";

import { asAction } from "@/lib/server/operation/action";
import { getMatterTexts } from "./get-matter-texts";
import { openForChecking } from "./open-for-checking";

export const getMatterTextsAction = asAction(getMatterTexts);
export const openForCheckingAction = asAction(openForChecking);
