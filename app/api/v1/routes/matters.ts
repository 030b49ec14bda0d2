import {
  createMatter,
  deleteMatter,
  listMatters,
  updateMatter,
} from "@/lib/features/chat/matters/manage-matters";
import { listBundles } from "@/lib/features/chat/scripts/list-bundles";
import {
  exportSavedWork,
  listSavedWork,
  readSavedWork,
  resetSavedWork,
} from "@/lib/features/chat/workspaces/saved-work";
import { download } from "@/lib/server/operation/rest/responses";
import { created, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const matterRoutes: RestRoute[] = [
  route("GET", "/matters", listMatters),
  route("POST", "/matters", createMatter, created),
  route("PATCH", "/matters/{matter_id}", updateMatter),
  route("DELETE", "/matters/{matter_id}", deleteMatter, noContent),
  route("GET", "/saved-work", listSavedWork),
  route("GET", "/saved-work/{skill_id}/{workspace_version}", readSavedWork),
  route("DELETE", "/saved-work/{skill_id}/{workspace_version}", resetSavedWork, noContent),
  route("GET", "/saved-work/{skill_id}/{workspace_version}/export", exportSavedWork, download),
  route("GET", "/admin/script-bundles", listBundles),
];
