"""Each place is on the board, and each piece in a place that has room for it."""

import re
from collections import Counter
from string import ascii_lowercase

from engine.conformance.check import Check
from engine.conformance.findings import Broken, brief
from engine.conformance.moment import Match, Moment
from engine.core.game import Game
from engine.core.many_pieces import ManyPieceGame

_VIEW_BOX = re.compile(r"""viewBox=["']\s*0[ ,]+0[ ,]+([\d.]+)[ ,]+([\d.]+)""")


class Placing(Check):
    """Also sets a piece on a tile at random, which the game must judge without raising."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        board = match.board
        letters, rows = ascii_lowercase[: board.columns], range(1, board.rows + 1)
        self._tiles = [f"{letter}{row}" for row in rows for letter in letters]

    def look(self, moment: Moment) -> None:
        if not self.caller.inputs:
            self._look_at_board()
        public, seats = moment.public, self.match.seats
        if len(public["pieces"]) != len(seats):
            problem = f"gave {brief(public['pieces'])}, not one place for each seat"
            raise Broken("pieces", "pieces", problem)
        self._have_room("pieces", [place for place in public["pieces"] if place is not None])
        layout = public.get("layout", ())
        self._have_room("layout", [piece.place for piece in layout])
        for piece in layout:
            if piece.owner not in (None, *seats):
                raise Broken("pieces", "layout", f"gave {brief(piece)}, whose owner has no seat")
        for name, count in Counter(piece.id for piece in layout).items():
            if count > 1:
                raise Broken("pieces", "layout", f"gave {count} pieces the id {name!r}")
        for set_down in public.get("set_downs", ()):
            self._have_room("set_downs", [set_down.place])
        if not (moment.over or isinstance(self.game, ManyPieceGame)):
            arguments = moment.state, self.rng.choice(seats), self.rng.choice(self._tiles)
            self.caller.run("why_not_place", lambda: self.game.judge_placement(*arguments), True)

    def _look_at_board(self) -> None:
        board = self.match.board
        own_size = type(self.game).board_for is not Game.board_for
        method = "board_for" if own_size else "places"
        for name, place in board.places.items():
            if not place.tiles or not {*place.tiles} <= {*self._tiles}:
                span = f"a board that runs from a1 to {self._tiles[-1]}"
                problem = f"gave {name!r} the tiles {brief(place.tiles)}, on {span}"
                raise Broken("pieces", method, problem)
        box = _VIEW_BOX.search(board.art or "")
        if box and float(box[1]) * board.rows != float(box[2]) * board.columns:
            problem = f"drew {box[1]} by {box[2]} units for {board.columns} by {board.rows} tiles"
            raise Broken("pieces", "board_for" if own_size else "art", problem)

    def _have_room(self, method: str, taken: list[str]) -> None:
        places = self.match.board.places
        for name, count in Counter(taken).items():
            if name not in places:
                raise Broken("pieces", method, f"names {brief(name)}, which is not on the board")
            if count > len(places[name].tiles):
                problem = f"puts {count} pieces on {name!r}, which has fewer tiles than that"
                raise Broken("pieces", method, problem)
