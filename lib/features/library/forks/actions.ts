"use server";

import { asAction } from "@/lib/server/operation/action";
import { mergeUpstream } from "./merge-upstream";

export const mergeUpstreamAction = asAction(mergeUpstream);
