import { useEffect, useRef, useState } from "react";

const NEAR_BOTTOM_PX = 80;

/** Keeps the end of a growing page in view, unless the reader has scrolled up to read. */
export function useFollowBottom(turn: unknown, growth: unknown): void {
  const following = useRef(true);
  const [firstTurn] = useState(turn);

  useEffect(() => {
    let lastY = scrollY;
    const onScroll = (): void => {
      const gap = document.documentElement.scrollHeight - scrollY - innerHeight;
      if (gap < NEAR_BOTTOM_PX) following.current = true;
      else if (scrollY < lastY) following.current = false;
      lastY = scrollY;
    };
    addEventListener("scroll", onScroll);
    return () => removeEventListener("scroll", onScroll);
  }, []);

  useEffect(() => {
    // A link to one answer has already scrolled there.
    following.current = turn !== firstTurn || location.hash === "";
  }, [turn, firstTurn]);

  useEffect(() => {
    if (following.current) scrollTo(0, document.documentElement.scrollHeight);
  }, [turn, growth]);
}
