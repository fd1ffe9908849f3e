import { groupBy } from "../kit/choices";
import { useGame } from "../kit/game";
import { Icon } from "../kit/icons";
import { t } from "../kit/phrases";
import type { PlayView, ScoreMessage } from "../kit/protocol";
import { Sheet } from "../kit/sheet";
import { signed, whenOf } from "../kit/words";
import { useAsked } from "../link/asking";
import { scoreParts } from "../link/link";

export function ScoreSheet(props: { play: PlayView; seat: number; onClose: () => void }) {
  const { play, seat } = props;
  const command = { type: "explain-score", saved_as: play.saved_as, seat } as const;
  const score = useAsked(command, scoreParts, play.history.at(-1)?.number);
  const loaded = score !== null && typeof score !== "string";
  return (
    <Sheet
      title={t("{name}'s score", { name: useGame().seats[seat]?.name })}
      class="score-sheet"
      onClose={props.onClose}
      actions={loaded && <Total score={score} />}
    >
      {loaded ? <Parts score={score} /> : <p class="empty">{score ?? t("Adding it up…")}</p>}
    </Sheet>
  );
}

function Parts({ score }: { score: ScoreMessage }) {
  const game = useGame();
  if (!score.parts.length) {
    return (
      <p class="empty">{score.total === null ? t("You know of no part.") : t("Nothing yet.")}</p>
    );
  }
  return (
    <table class="score-parts">
      {[...groupBy(score.parts, ({ turn }) => whenOf(game, turn))].map(([when, parts]) => (
        <tbody key={when}>
          {parts.map(({ label, amount }, index) => (
            <tr key={index}>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={parts.length}>
                  {when}
                </th>
              )}
              <td>{label}</td>
              <td class={amount < 0 ? "loss" : "gain"}>{signed(amount)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Total({ score }: { score: ScoreMessage }) {
  const { about } = useGame();
  if (score.total === null) {
    return (
      <p>
        <Icon name="lock" />{" "}
        {t("The total is secret until the game ends. This is what you have seen.")}
      </p>
    );
  }
  return (
    <p class="score-total">
      <span>{t("Total {score_name}", { score_name: about.score_name })}</span> <b>{score.total}</b>
    </p>
  );
}
