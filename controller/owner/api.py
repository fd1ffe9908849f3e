"""Answers `POST /api/owner/{action}`.

A login is a token that the page itself puts in a header. A browser adds it to nothing, as it would
a cookie, so a form on another site has no power here.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import msgspec
from aiohttp import web

from controller.errors import UserError
from controller.network import limits
from controller.network.origins import other_site
from controller.owner import messages
from controller.owner.access import Access, TooManyTries
from controller.owner.actions import Actions, Download
from controller.owner.logins import Logins, Visitor
from controller.owner.workshop import Workshop
from controller.supervisor import Supervisor
from engine import BadFile, Text
from engine.wording import Translate, encoded, sentence_of

_NO_STORE = {"Cache-Control": "no-store"}
_UPLOAD_CHUNK = 2**16


class _Route(NamedTuple):
    takes: type[Any]
    act: Callable[..., Awaitable[object]]
    is_worded: bool = False
    """It makes a file for people to read, and so is also given the request's language."""


class _Refusal(NamedTuple):
    status: int
    sentence: str


class OwnerApi:
    """One for the life of the process, so that a login and a job outlast a restart."""

    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._access = Access(supervisor.settings.state_folder)
        workshop = Workshop(supervisor)
        logins = Logins(supervisor, self._access, workshop)
        actions = self._actions = Actions(supervisor, workshop)
        self._for_anyone = {
            "greet": _Route(messages.Nothing, logins.greet),
            "show-digits": _Route(messages.Nothing, logins.show_digits),
            "claim": _Route(messages.Credentials, logins.claim),
            "log-in": _Route(messages.Credentials, logins.log_in),
            "log-out": _Route(messages.Nothing, logins.log_out),
            "change-password": _Route(messages.Credentials, logins.change_password),
        }
        self._for_the_owner = {
            "overview": _Route(messages.Nothing, actions.overview),
            "start-job": _Route(messages.StartJob, actions.start_job),
            "answer": _Route(messages.Answer, actions.answer),
            "stop-job": _Route(messages.Nothing, actions.stop_job),
            "settings": _Route(messages.Nothing, actions.settings),
            "change-settings": _Route(messages.NewSettings, actions.change_settings),
            "use-kit": _Route(messages.Kit, actions.use_kit),
            "scan": _Route(messages.Nothing, actions.scan),
            "join": _Route(messages.Network, actions.join),
            "forget": _Route(messages.Network, actions.forget),
            "hotspot-card": _Route(messages.Nothing, actions.hotspot_card, is_worded=True),
            "print": _Route(messages.Print, actions.print, is_worded=True),
            "backup": _Route(messages.Nothing, actions.backup),
            "report": _Route(messages.Nothing, actions.report),
            "power": _Route(messages.Power, actions.power),
        }

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if other_site(request, self._supervisor.settings.public_url) is not None:
            return _response(_Refusal(403, Text("Pages from other sites may not do this.")), str)
        languages = self._supervisor.service.catalogue.languages
        language = languages.match(request.query.get("language", ""))
        await languages.read_ahead(language)
        try:
            answer = await self._route(request, request.match_info["action"], language)
        except (UserError, BadFile) as error:
            answer = _Refusal(429 if isinstance(error, TooManyTries) else 422, sentence_of(error))
        return _response(answer, languages.translator(language))

    async def _route(self, request: web.Request, action: str, language: str) -> object:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if route := self._for_anyone.get(action):
            visitor = Visitor(request.remote or "", token)
            return await route.act(visitor, await _arguments(request, route.takes))
        if not self._access.is_logged_in(token):
            return _Refusal(401, Text("Log in again."))
        self._supervisor.owner_seen_at = time.monotonic()
        if action == "restore":
            upload = request.content.iter_chunked(_UPLOAD_CHUNK)
            return await self._actions.restore(upload)
        if route := self._for_the_owner.get(action):
            given = await _arguments(request, route.takes)
            return await (route.act(given, language) if route.is_worded else route.act(given))
        raise web.HTTPNotFound


async def _arguments(request: web.Request, takes: type[Any]) -> object:
    # No form can send this type, and no other site's script may without asking first.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send application/json.")
    try:
        async with asyncio.timeout(limits.REQUEST_SECONDS):
            return msgspec.json.decode(await request.read(), type=takes)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(Text("The table did not understand: {why}", why=str(error))) from None


def _response(answer: object, translate: Translate) -> web.Response:
    if isinstance(answer, Download):
        headers = {"Content-Disposition": f'attachment; filename="{answer.name}"', **_NO_STORE}
        return web.Response(body=answer.body, content_type=answer.kind, headers=headers)
    status = 200
    if isinstance(answer, _Refusal):
        status, answer = answer.status, {"error": answer.sentence}
    body = encoded({} if answer is None else answer, translate)
    return web.Response(
        body=body, status=status, content_type="application/json", headers=_NO_STORE
    )
