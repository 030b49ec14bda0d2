import { addModel } from "@/lib/features/chat/models/add-model";
import { listModelSettings } from "@/lib/features/chat/models/list-model-settings";
import { listModels } from "@/lib/features/chat/models/list-models";
import { removeModel } from "@/lib/features/chat/models/remove-model";
import { testModel } from "@/lib/features/chat/models/test-model";
import { updateModel } from "@/lib/features/chat/models/update-model";
import { getProfile } from "@/lib/features/identity/organization/get-profile";
import { getSettings } from "@/lib/features/identity/organization/get-settings";
import { listProfileRevisions } from "@/lib/features/identity/organization/list-profile-revisions";
import { updateProfile } from "@/lib/features/identity/organization/update-profile";
import { updateSettings } from "@/lib/features/workflows/administration/update-settings";
import { created, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const organizationRoutes: RestRoute[] = [
  route("GET", "/organization-profile", getProfile),
  route("PUT", "/organization-profile", updateProfile),
  route("GET", "/organization-profile/versions", listProfileRevisions),
  route("GET", "/models", listModels),
  route("GET", "/admin/models", listModelSettings),
  route("POST", "/admin/models", addModel, created),
  route("POST", "/admin/models/test", testModel),
  route("PATCH", "/admin/models/{model_id}", updateModel),
  route("DELETE", "/admin/models/{model_id}", removeModel, noContent),
  route("GET", "/admin/settings", getSettings),
  route("PATCH", "/admin/settings", updateSettings),
];
