import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, displayName } from "@/lib/server/operation";
import { insertMember } from "./membership";
import { explainTakenSlug, presentTeam, teamEvent, teamSlug, teamView } from "./team";
import { slugForName } from "./team-names";

const TEAM_CREATED = auditAction("team.created", "Created a team");

export const createTeam = defineCommand({
  summary: "Create a team. Another team's name is refused, unless a slug tells them apart",
  route: "POST /admin/teams",
  status: 201,
  input: z.strictObject({
    name: displayName,
    slug: teamSlug.optional(),
    /** Not automatic: joining lets the creator read everything shared with the team. */
    join_as_admin: z.boolean().default(false),
  }),
  output: teamView,
  authorize: adminsOnly,
  async run({ db, actor }, { name, slug: given, join_as_admin }) {
    const slug = given ?? (await slugForName(db, name));
    const team = await db.team.create({ data: { name, slug } }).catch(explainTakenSlug);
    const events = [teamEvent(TEAM_CREATED, team)];
    if (join_as_admin) events.push(await insertMember(db, team, actor.id, "admin"));
    return { result: presentTeam(team), events };
  },
});
