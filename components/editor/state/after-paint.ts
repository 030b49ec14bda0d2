/** Runs once the next frame is drawn, and also before that if the focus moves on. */
export function afterPaint(run: () => void): void {
  addEventListener("focusout", run, true);
  requestAnimationFrame(() =>
    setTimeout(() => {
      removeEventListener("focusout", run, true);
      run();
    }),
  );
}
