import { useRef } from "preact/hooks";
import { useTable } from "../app/context";
import { act } from "../app/toasts";
import { Button, Segments } from "../kit/controls";
import { surface, useGame } from "../kit/game";
import { t } from "../kit/phrases";
import { useStore } from "../kit/store";
import { travel } from "./hand";

const CLICK_MS = 150;

/** The table's two digits and its button, which a pointer or a key can hold like the real one. */
export function DieButton() {
  const digits = useStore(surface)?.digits ?? "";
  const down = useRef(false);
  const press = () => {
    if (down.current) return;
    down.current = true;
    void act({ type: "mock", action: "press" });
  };
  const release = () => {
    if (!down.current) return;
    down.current = false;
    void act({ type: "mock", action: "release" });
  };
  const onKey = (handle: () => void) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    handle();
  };
  return (
    <div class="die-unit">
      <span
        class="digits"
        role="img"
        aria-label={
          digits.trim() ? t("Digits: {digits}", { digits: digits.trim() }) : t("Digits: blank")
        }
      >
        {digits}
      </span>
      <button
        type="button"
        class="button primary"
        data-repeats
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press();
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={onKey(press)}
        onKeyUp={onKey(release)}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          // A screen reader clicks with neither a pointer nor a key.
          if (detail > 0) return;
          press();
          setTimeout(release, CLICK_MS);
        }}
      >
        {t("Die button")}
      </button>
    </div>
  );
}

export function MockControls() {
  const { board, seats } = useTable();
  const many = useGame().layout.length > 0;
  const way = useStore(travel);
  const action = board.connected ? "unplug" : "plug";
  return (
    <div class="mock-controls">
      <div class="tray" style={{ width: `calc(${many ? 1 : seats.length} * var(--slot))` }} />
      <small>
        {many
          ? t("Drag a piece to move it, or off the board to take it. Tidy obeys the lights.")
          : t("Drag a piece to move it. Drop it off the board to knock it over.")}
      </small>
      {many ? (
        <>
          <Button onClick={() => act({ type: "mock", action: "tidy" })}>{t("Tidy")}</Button>
          <Button onClick={() => act({ type: "mock", action: "sweep" })}>{t("Sweep")}</Button>
        </>
      ) : (
        <Segments
          label={t("How a dragged piece travels")}
          value={way}
          segments={[
            { value: "lift", label: t("Lift") },
            { value: "slide", label: t("Slide") },
          ]}
          onChange={(value) => travel.set(value)}
        />
      )}
      <Button icon="plug" onClick={() => act({ type: "mock", action })}>
        {board.connected ? t("Unplug") : t("Plug in")}
      </Button>
      <DieButton />
    </div>
  );
}
