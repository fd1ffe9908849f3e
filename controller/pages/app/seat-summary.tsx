import { Icon } from "../kit/icons";
import { inContext, t } from "../kit/phrases";
import type { SeatView } from "../kit/protocol";
import { RowWords } from "../kit/rows";
import { SeatMarks, Token } from "../kit/seats";
import { capitalised } from "../kit/words";
import { useTable } from "./context";

function absenceOf({ owner, vacant, away, online }: SeatView): string | false {
  if (owner !== null) return t("Minding {owner}'s seat", { owner });
  if (vacant) return t("On no phone");
  return away ? t("Away") : !online && t("Offline");
}

export function botKind(bot: string): string {
  const usual: Record<string, string> = {
    random: inContext("bot", "Random"),
    casual: inContext("bot", "Casual"),
    sharp: inContext("bot", "Sharp"),
  };
  return usual[bot] ?? capitalised(bot);
}

export function SeatSummary({ number, seat }: { number: number; seat: SeatView }) {
  const { lobby, you } = useTable();
  const facts = [
    you?.seats.includes(number) && (you.seats.length > 1 ? t("On this phone") : t("You")),
    absenceOf(seat),
    seat.bot && t("{kind} bot", { kind: botKind(seat.bot) }),
    lobby?.roles.find(({ id }) => id === seat.role)?.title,
  ];
  return (
    <>
      <Token seat={number} />
      <RowWords
        label={
          <>
            <bdi>{seat.name}</bdi>
            <SeatMarks seat={seat} />
          </>
        }
        text={facts.filter(Boolean).join(" · ")}
      />
      {lobby && seat.ready && !seat.away && (
        <span class="ready-mark">
          <Icon name="check" />
          {t("Ready")}
        </span>
      )}
    </>
  );
}
