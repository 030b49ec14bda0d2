import { people, skill } from "../firm";
import { type Area, rule, SIGNED_IN, VIEWERS } from "../rules";

const feed = await people.owner.must("POST", "/feeds", { name: "Sample" });
// No worker runs here, so it is never fetched.
const source = await people.admin.must("POST", "/admin/git-sources", {
  url: "https://git.example.test/a.git",
});
const named = { slug: skill.slug };

export const area: Area = {
  rules: [
    [rule(SIGNED_IN), "listServedSkills createFeed listFeeds"],
    [
      rule(VIEWERS),
      "getServedSkill readServedFile readServedText renderServedSkill describeServing",
    ],
    [rule(["owner"]), "revokeFeed readFeedIndex readFeedArchive"],
    [
      rule(["admin"], SIGNED_IN),
      "listGitSources addGitSource updateGitSource syncGitSource removeGitSource",
    ],
  ],
  samples: { feed_id: feed.id, source_id: source.id, url: "https://git.example.test/b.git" },
  extras: {
    getServedSkill: named,
    readServedFile: named,
    readServedText: named,
    renderServedSkill: named,
    readFeedArchive: named,
  },
  readOnlyWrites: ["readServedFile", "readServedText", "renderServedSkill", "readFeedArchive"],
};
