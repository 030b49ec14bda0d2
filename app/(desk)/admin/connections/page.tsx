import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BundleList } from "@/components/connections/bundle-list";
import { GitSourceButton } from "@/components/connections/git-source-dialog";
import { GitSourceList } from "@/components/connections/git-source-list";
import { ServingRules } from "@/components/connections/serving-rules";
import { EmptyState, PageFrame } from "@/components/ui";
import { listBundles } from "@/lib/features/chat/scripts/list-bundles";
import { getSettings } from "@/lib/features/identity/organization/get-settings";
import { listGitSources } from "@/lib/features/library/git-sources/list-git-sources";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Connections" };

export default async function ConnectionsPage(): Promise<ReactNode> {
  const [sources, settings] = await Promise.all([load(listGitSources, {}), load(getSettings, {})]);
  return (
    <PageFrame
      title="Connections"
      lead="Skills can come in from git repositories, and go out to the other AI tools that the firm uses."
    >
      <div className="mb-4 flex items-center justify-between">
        <h2 className="font-serif text-xl font-semibold">Git sources</h2>
        <GitSourceButton />
      </div>
      {sources.items.length === 0 ? (
        <EmptyState title="No git sources">
          A repository’s skills appear for everyone on the Community shelf, where they can be used
          and forked but not edited.
        </EmptyState>
      ) : (
        <GitSourceList sources={sources.items} />
      )}
      <h2 className="mt-10 mb-4 font-serif text-xl font-semibold">Other tools</h2>
      <ServingRules settings={settings} />
      <h2 className="mt-10 mb-4 font-serif text-xl font-semibold">Saved work and scripts</h2>
      <BundleList bundles={await load(listBundles, {})} />
    </PageFrame>
  );
}
