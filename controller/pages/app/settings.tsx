import { useState } from "preact/hooks";
import { Segments, Switch } from "../kit/controls";
import { t } from "../kit/phrases";
import type { Preferences } from "../kit/protocol";
import { RowWords, SheetRow } from "../kit/rows";
import { useStore } from "../kit/store";
import { ownLanguage } from "../link/language";
import { alertPlayer, buzz, sound } from "./alerts";
import { useTable } from "./context";
import { LanguagePicker, OwnLanguage } from "./language-picker";
import { scheme } from "./looks";
import { act } from "./toasts";

const switches = () =>
  [
    ["tutorial", t("Tutorial"), t("Explains each thing the first time that it matters.")],
    ["hints", t("Hints"), t("A player may ask what a bot would do.")],
    ["real_dice", t("Real dice"), t("Roll your own d12 and tap the number.")],
    [
      "family_friendly",
      t("Family-friendly names"),
      t("Gentler names on the cards. The rules are the same."),
    ],
  ] as const;

const boardSwitch = () =>
  ["phones_only", t("Phones alone"), t("Play without the board, and move on the screen.")] as const;

const sounds = () =>
  [
    { value: "off", label: t("Off") },
    { value: "sounds", label: t("Sounds") },
    { value: "speech", label: t("Speech") },
  ] as const;

const WINDOW_SECONDS = [3, 5, 10, 0];

export function TableOptionsRow() {
  return (
    <SheetRow
      icon="sliders"
      label={t("Table options")}
      text={t("Tutorial, hints, real dice and more")}
    >
      <TableOptions />
    </SheetRow>
  );
}

/** The host's switches. Everyone else can read them. */
function TableOptions() {
  const { preferences, you, board } = useTable();
  const disabled = !you?.host;
  const set = (change: Partial<Preferences>) => act({ type: "set-preferences", ...change });
  return (
    <>
      {disabled && <small>{t("Only the host can change these.")}</small>}
      <div class="rows">
        <LanguagePicker
          label={t("The table's language")}
          value={preferences.language}
          disabled={disabled}
          onChange={(language) => set({ language })}
        />
        {[...switches(), ...(board.present ? [boardSwitch()] : [])].map(([name, label, text]) => (
          <Switch
            key={name}
            label={label}
            text={text}
            on={preferences[name]}
            disabled={disabled}
            onChange={(on) => set({ [name]: on })}
          />
        ))}
        <div class="row tall">
          <RowWords label={t("Time to react")} text={t("The tutorial doubles it.")} />
          <Segments
            label={t("Time to react")}
            value={preferences.window_seconds}
            segments={[...new Set([...WINDOW_SECONDS, preferences.window_seconds])].map(
              (value) => ({
                value,
                label: value ? t("{seconds} s", { seconds: value }) : t("No clock"),
              }),
            )}
            disabled={disabled}
            onChange={(seconds) => set({ window_seconds: seconds })}
          />
        </div>
        <div class="row tall">
          <RowWords label={t("The table's voice")} text={t("From its speaker, and from the TV.")} />
          <Segments
            label={t("The table's voice")}
            value={preferences.sound}
            segments={[...sounds()]}
            disabled={disabled}
            onChange={(sound) => set({ sound })}
          />
          <Volume
            value={preferences.volume}
            disabled={disabled || preferences.sound === "off"}
            onChange={(volume) => set({ volume })}
          />
        </div>
      </div>
    </>
  );
}

/** It is sent once the finger lifts, since each change is saved and announced. */
function Volume(props: {
  value: number;
  disabled: boolean;
  onChange(value: number): Promise<unknown>;
}) {
  const [dragged, setDragged] = useState<number | null>(null);
  const value = dragged ?? props.value;
  return (
    <label class="volume">
      {t("Volume")}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={value}
        disabled={props.disabled}
        onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
        onChange={async ({ currentTarget: { valueAsNumber: wanted } }) => {
          await props.onChange(wanted);
          setDragged((now) => (now === wanted ? null : now));
        }}
      />
      <span aria-hidden="true">{value}</span>
    </label>
  );
}

/** Each person on a shared phone has their own. */
function SeatLanguages() {
  const { you, seats } = useTable();
  const own = useStore(ownLanguage);
  const sharing = you && you.seats.length > 1 ? you.seats : [];
  return (
    <>
      {sharing.map((seat) => (
        <LanguagePicker
          key={seat}
          label={t("{name}'s language", { name: seats[seat]?.name })}
          value={seats[seat]?.language || own}
          onChange={(language) => act({ type: "pick-language", seat, language })}
        />
      ))}
    </>
  );
}

export function PhoneOptions() {
  const toggle = (store: typeof sound) => (on: boolean) => {
    store.set(on ? "on" : "off");
    if (on) alertPlayer("nudge");
  };
  const sounding = useStore(sound) === "on";
  const buzzing = useStore(buzz) === "on";
  return (
    <div class="rows">
      <OwnLanguage />
      <SeatLanguages />
      <Switch
        label={t("Sound")}
        text={t("A chime on your turn.")}
        on={sounding}
        onChange={toggle(sound)}
      />
      {"vibrate" in navigator && <Switch label={t("Buzz")} on={buzzing} onChange={toggle(buzz)} />}
      <div class="row tall">
        <Segments
          label={t("Light or dark")}
          value={useStore(scheme)}
          segments={[
            { value: "auto", label: t("Automatic") },
            { value: "light", label: t("Light") },
            { value: "dark", label: t("Dark") },
          ]}
          onChange={(value) => scheme.set(value)}
        />
      </div>
    </div>
  );
}
