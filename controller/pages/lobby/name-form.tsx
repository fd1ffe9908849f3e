import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { alertPlayer } from "../app/alerts";
import { ClaimButton } from "../app/claims";
import { StartClock } from "../app/clocks";
import { personAt, useTable } from "../app/context";
import { Button } from "../kit/controls";
import { t } from "../kit/phrases";
import type { Refused, SeatView } from "../kit/protocol";
import { send } from "../link/link";
import { recall, remember } from "../link/memory";
import { nameForm, useTyping } from "../link/typing";

/** `first` is the phone's owner, whose name is remembered for the next game night. */
export function NameForm({ first, onDone }: { first?: boolean; onDone?: () => void }) {
  const { seats, you, lobby } = useTable();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const urgent = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const name = typed ?? ((first && recall("name")) || "");
  const namesake = refusal?.code === "name-taken" ? seatNamed(seats, name) : -1;
  const countdown = lobby?.countdown;
  const starting = Boolean(countdown);
  useTyping(Boolean(typed));

  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    nameForm.set(first ? "page" : "sheet");
    return () => nameForm.set(null);
  }, [first]);

  useLayoutEffect(() => {
    if (starting) alertPlayer("nudge");
    if (starting || refusal) urgent.current?.scrollIntoView({ block: "nearest" });
  }, [starting, refusal]);

  const claimed = you?.seats.includes(namesake);
  useLayoutEffect(() => {
    if (claimed) onDone?.();
  }, [claimed, onDone]);

  const sit = async (event: Event) => {
    event.preventDefault();
    const answer = await send({ type: "sit", name });
    if (answer.type === "refused") return setRefusal(answer);
    if (first) remember("name", name);
    onDone?.();
  };
  return (
    <form class="stack name-form" onSubmit={sit}>
      <label for={id}>{first ? t("Your name") : t("Their name")}</label>
      <input
        ref={input}
        id={id}
        class="field"
        dir="auto"
        autocomplete={first ? "given-name" : "off"}
        autocapitalize="words"
        enterKeyHint="go"
        maxLength={100}
        value={name}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-refusal`}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setRefusal(null);
        }}
      />
      {/* Right under the field, since a keyboard may hide the foot of the page. */}
      <div ref={urgent} class="stack">
        {countdown && <StartClock countdown={countdown} typist />}
        <p id={`${id}-refusal`} class={refusal ? "blocked" : "unseen"} role="alert">
          {refusal?.text} {namesake >= 0 && t("If that is you, ask for your seat here.")}
        </p>
        {namesake >= 0 && <ClaimButton seat={namesake} wide />}
        <Button type="submit" tone={starting ? "plain" : "primary"} wide>
          {t("Take a seat")}
        </Button>
      </div>
    </form>
  );
}

function seatNamed(seats: SeatView[], typed: string): number {
  const name = typed.trim().replace(/\s+/g, " ");
  return seats.findIndex(
    (seat) => personAt(seat).localeCompare(name, "en", { sensitivity: "accent" }) === 0,
  );
}
