import { addMember } from "@/lib/features/identity/teams/add-member";
import { changeMemberRole } from "@/lib/features/identity/teams/change-member-role";
import { createTeam } from "@/lib/features/identity/teams/create-team";
import { getTeam } from "@/lib/features/identity/teams/get-team";
import { listTeams } from "@/lib/features/identity/teams/list-teams";
import { removeMember } from "@/lib/features/identity/teams/remove-member";
import { deleteTeam } from "@/lib/features/workflows/administration/delete-team";
import { updateTeam } from "@/lib/features/workflows/administration/update-team";
import { created, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const teamRoutes: RestRoute[] = [
  route("GET", "/teams", listTeams),
  route("GET", "/teams/{team_id}", getTeam),
  route("POST", "/admin/teams", createTeam, created),
  route("PATCH", "/admin/teams/{team_id}", updateTeam),
  route("DELETE", "/admin/teams/{team_id}", deleteTeam, noContent),
  route("POST", "/admin/teams/{team_id}/members", addMember, created),
  route("PATCH", "/admin/teams/{team_id}/members/{user_id}", changeMemberRole),
  route("DELETE", "/admin/teams/{team_id}/members/{user_id}", removeMember, noContent),
];
