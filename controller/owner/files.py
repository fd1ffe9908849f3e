"""What the owner downloads and uploads. The slow work is kept off the service's loop."""

import asyncio
import os
import sys
import tempfile
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import AsyncIterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from controller.backup import (
    MAX_FILE_BYTES,
    BadBackup,
    Restored,
    check_backup,
    stage_restore,
    write_backup,
)
from controller.backup.file import TOO_LARGE
from controller.errors import UserError
from controller.languages import Languages
from controller.network import JoinAddress
from controller.protocol.messages import Hotspot
from controller.storage import explained
from controller.supervisor import Supervisor
from engine import Text

PRINT_SECONDS = 300.0


async def backup(supervisor: Supervisor) -> IO[bytes]:
    """An open file with no name, which its reader closes."""
    supervisor.announce_backup()
    folder = supervisor.settings.state_folder
    with explained(Path(tempfile.gettempdir())), ExitStack() as until_written:
        file = until_written.enter_context(tempfile.TemporaryFile())
        await asyncio.to_thread(write_backup, file, folder, supervisor.settings_path)
        file.seek(0)
        until_written.pop_all()
    return file


async def restore(supervisor: Supervisor, upload: AsyncIterable[bytes]) -> Restored:
    """The service then starts afresh on the backup's saves, with its settings on trial."""
    folder = supervisor.settings.state_folder
    # Beside the saves, since a Pi may keep /tmp in its memory.
    with explained(folder), tempfile.TemporaryFile(dir=folder) as file:
        async for chunk in upload:
            file.write(chunk)
            if file.tell() > MAX_FILE_BYTES:
                raise BadBackup(TOO_LARGE)
        await asyncio.to_thread(check_backup, file)
        with supervisor.changing_settings():
            return await asyncio.to_thread(stage_restore, file, folder, supervisor.settings_path)


async def printed(
    supervisor: Supervisor, game: str, options: Sequence[str], language: str
) -> bytes:
    """By `tilekeeper print`, in a process that takes the PDF libraries away with it."""
    settings, path = supervisor.settings, supervisor.settings_path
    # The page may be read in a language that only another game has.
    language = Languages([game], settings.content_folder).match(language)
    options = [*options, f"--language={language}"]
    # The link holds the table's key, and every user of the machine can read a command line.
    environment = {**os.environ, "TILEKEEPER_LINK": supervisor.service.link()}
    options += [f"--config={path}"] * path.exists()
    options += [f"--content={settings.content_dir}"] * bool(settings.content_dir)
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "print.pdf")
        command = sys.executable, "-m", "controller", "print", f"--out={out}", *options, "--", game
        process = await asyncio.create_subprocess_exec(
            *command, stdout=DEVNULL, stderr=PIPE, env=environment
        )
        try:
            _, errors = await asyncio.wait_for(process.communicate(), PRINT_SECONDS)
        except TimeoutError:
            raise UserError(Text("The print took too long to make.")) from None
        finally:
            if process.returncode is None:
                process.kill()
        if process.returncode:
            last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
            raise UserError(last_line.removeprefix("tilekeeper: "))
        return out.read_bytes()


def hotspot_card(hotspot: Hotspot, port: int, key: str) -> bytes:
    from controller.machine.profiles import HOTSPOT_ADDRESS
    from controller.printing.hotspot import hotspot_pdf

    address = JoinAddress(HOTSPOT_ADDRESS, port).links.by_address
    return hotspot_pdf(hotspot.name, hotspot.password, hotspot.code, f"{address}#key={key}")
