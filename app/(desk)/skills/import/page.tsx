import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Importer } from "@/components/exchange/importer";
import { buttonStyle } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";
import { PageFrame } from "@/components/ui/page-frame";
import { getMe } from "@/lib/features/identity/accounts/get-me";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Import" };

export default async function ImportPage(): Promise<ReactNode> {
  const me = await load(getMe, {});
  return (
    <PageFrame
      title="Import"
      lead="Bring in skills and prompts from anywhere. Deskbook mends what it safely can, and shows you each change."
      actions={
        <Link href="/skills/from-playbook" className={buttonStyle()}>
          From a Word or PDF playbook
        </Link>
      }
    >
      <Importer teams={me.administered_teams} />
    </PageFrame>
  );
}
