"use server";

import { changePassword } from "@/lib/features/accounts/change-password";
import { createApiToken } from "@/lib/features/accounts/create-api-token";
import { renameSelf } from "@/lib/features/accounts/rename-self";
import { revokeApiToken } from "@/lib/features/accounts/revoke-api-token";
import { revokeSignIn } from "@/lib/features/accounts/revoke-sign-in";
import {
  confirmTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  turnOffTwoStep,
} from "@/lib/features/accounts/two-step";
import { deleteDocument } from "@/lib/features/documents/delete-document";
import { createFeed } from "@/lib/features/feeds/create-feed";
import { revokeFeed } from "@/lib/features/feeds/revoke-feed";
import { asAction } from "@/lib/operation/action";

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
