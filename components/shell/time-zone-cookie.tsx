"use client";

import { useEffect } from "react";
import { TIME_ZONE_COOKIE } from "@/lib/core/time-zone";

/** Tells the server which day it is here. */
export function TimeZoneCookie(): null {
  useEffect(() => {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    document.cookie = `${TIME_ZONE_COOKIE}=${encodeURIComponent(timeZone)}; Path=/; SameSite=Lax`;
  }, []);
  return null;
}
