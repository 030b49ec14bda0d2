"use server";

import { deleteDocument } from "@/lib/features/chat/deleting/delete-document";
import { changePassword } from "@/lib/features/identity/accounts/change-password";
import { createApiToken } from "@/lib/features/identity/accounts/create-api-token";
import { renameSelf } from "@/lib/features/identity/accounts/rename-self";
import { revokeApiToken } from "@/lib/features/identity/accounts/revoke-api-token";
import { revokeSignIn } from "@/lib/features/identity/accounts/revoke-sign-in";
import {
  confirmTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  turnOffTwoStep,
} from "@/lib/features/identity/accounts/two-step";
import { createFeed } from "@/lib/features/workflows/feeds/create-feed";
import { revokeFeed } from "@/lib/features/workflows/feeds/revoke-feed";
import { asAction } from "@/lib/server/operation/action";

export const renameSelfAction = asAction(renameSelf);
export const createApiTokenAction = asAction(createApiToken);
export const revokeApiTokenAction = asAction(revokeApiToken);
export const changePasswordAction = asAction(changePassword);
export const revokeSignInAction = asAction(revokeSignIn);
export const deleteDocumentAction = asAction(deleteDocument);
export const startTwoStepAction = asAction(startTwoStep);
export const confirmTwoStepAction = asAction(confirmTwoStep);
export const renewRecoveryCodesAction = asAction(renewRecoveryCodes);
export const turnOffTwoStepAction = asAction(turnOffTwoStep);
export const createFeedAction = asAction(createFeed);
export const revokeFeedAction = asAction(revokeFeed);
