"use server";

import { asAction } from "@/lib/server/operation/action";
import { describeServing } from "./describe-serving";

export const describeServingAction = asAction(describeServing);
