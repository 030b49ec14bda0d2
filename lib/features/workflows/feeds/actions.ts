"use server";

import { asAction } from "@/lib/server/operation/action";
import { createFeed } from "./create-feed";
import { revokeFeed } from "./revoke-feed";

export const createFeedAction = asAction(createFeed);
export const revokeFeedAction = asAction(revokeFeed);
