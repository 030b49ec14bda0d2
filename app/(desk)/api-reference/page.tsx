import { readFile } from "node:fs/promises";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { allRoutes } from "@/app/api/v1/routes";
import { RouteList } from "@/components/connections/route-list";
import { buttonStyle, LinkTabs, PageFrame } from "@/components/ui";
import { Markdown } from "@/components/ui/markdown";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { appPath } from "@/lib/server/app-folder";
import { referenceOf } from "@/lib/server/operation/rest/reference";
import { requiredSetting } from "@/lib/server/settings";

export const metadata: Metadata = { title: "API reference" };

export default async function ApiReferencePage(props: RouteProps): Promise<ReactNode> {
  const onGuide = (await readQuery(props)).tab === "guide";
  const base = `${requiredSetting("DESKBOOK_URL")}/api/v1`;
  const tabs = [
    { label: "Routes", href: "?", current: !onGuide },
    { label: "How the API works", href: "?tab=guide", current: onGuide },
  ];
  return (
    <PageFrame
      title="API reference"
      lead={`Every route is under ${base}, and takes a token from Your account.`}
      actions={
        <a href={`${base}/openapi.json`} className={buttonStyle()}>
          OpenAPI document
        </a>
      }
    >
      <LinkTabs label="Parts of the reference" tabs={tabs} />
      {onGuide ? (
        <Markdown
          small
          text={(await readFile(appPath("docs/developers/api.md"), "utf8")).replace(/^# .*/, "")}
        />
      ) : (
        <RouteList routes={allRoutes.map(referenceOf)} base={base} />
      )}
    </PageFrame>
  );
}
