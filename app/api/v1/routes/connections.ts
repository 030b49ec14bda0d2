import { addGitSource } from "@/lib/features/library/git-sources/add-git-source";
import { listGitSources } from "@/lib/features/library/git-sources/list-git-sources";
import { removeGitSource } from "@/lib/features/library/git-sources/remove-git-source";
import { syncGitSource } from "@/lib/features/library/git-sources/sync-git-source";
import { updateGitSource } from "@/lib/features/library/git-sources/update-git-source";
import { createFeed } from "@/lib/features/workflows/feeds/create-feed";
import { listFeeds } from "@/lib/features/workflows/feeds/list-feeds";
import { revokeFeed } from "@/lib/features/workflows/feeds/revoke-feed";
import {
  accepted,
  created,
  noContent,
  type RestRoute,
  route,
} from "@/lib/server/operation/rest/route";

export const connectionRoutes: RestRoute[] = [
  route("GET", "/feeds", listFeeds),
  route("POST", "/feeds", createFeed, created),
  route("DELETE", "/feeds/{feed_id}", revokeFeed, noContent),
  route("GET", "/admin/git-sources", listGitSources),
  route("POST", "/admin/git-sources", addGitSource, created),
  route("PATCH", "/admin/git-sources/{source_id}", updateGitSource),
  route("DELETE", "/admin/git-sources/{source_id}", removeGitSource, noContent),
  route("POST", "/admin/git-sources/{source_id}/sync", syncGitSource, accepted),
];
