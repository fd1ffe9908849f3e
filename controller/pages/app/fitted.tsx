// Nobody scrolls a TV or a glance at a lying phone, so what is too tall there is drawn smaller.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../kit/controls";

/** Down to this, all is shown. Below it, the style sheet leaves out what matters least. */
const SMALLEST_WHOLE = 0.85;
const SMALLEST = 0.4;
const STEP = 0.05;

/** Calls `fit` after each drawing, and whenever one of `boxes` changes size. */
export function useFit(fit: () => void, ...boxes: RefObject<HTMLElement | null>[]): void {
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    let frame = 0;
    // A size that changed inside the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    });
    for (const { current } of boxes) if (current) observer.observe(current);
    addEventListener("resize", fit);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      removeEventListener("resize", fit);
    };
  }, []);
}

/** The style sheet limits its height. Where it sets no limit, nothing shrinks. */
export function Fitted(props: { class?: string; children: ComponentChildren }) {
  const outer = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLDivElement>(null);
  useFit(
    () => outer.current && inner.current && shrink(outer.current, inner.current),
    outer,
    inner,
  );
  return (
    <div ref={outer} class={classes("fitted", props.class)}>
      <div ref={inner} class="stack">
        {props.children}
      </div>
    </div>
  );
}

function shrink(outer: HTMLElement, inner: HTMLElement): void {
  const fitsAbove = (least: number) => {
    for (let scale = 1; scale > least - STEP / 2; scale -= STEP) {
      inner.style.width = `${100 / scale}%`;
      inner.style.transform = scale < 1 ? `scale(${scale})` : "";
      if (inner.offsetHeight * scale <= outer.clientHeight + 1) return true;
    }
    return false;
  };
  outer.removeAttribute("data-crowded");
  if (fitsAbove(SMALLEST_WHOLE)) return;
  outer.setAttribute("data-crowded", "");
  fitsAbove(SMALLEST);
}
