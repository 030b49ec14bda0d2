"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { recoverCopies } from "./recover-copies";

export function OfflineRecovery(): null {
  const router = useRouter();
  useEffect(() => void recoverCopies().then((found) => found && router.refresh()), [router]);
  return null;
}
