"""The speaker and the voice. A table plays well without either, so their lack is no fault."""

from engine.wording import Text, sentence_of
from hardware.audio_config import AudioConfig
from hardware.config import LedConfig
from hardware.errors import HardwareError
from hardware.selftest.findings import Report

_PWM_PINS = (12, 13, 18, 19)
_GAIN = 0.5


def check_audio(config: AudioConfig, leds: LedConfig, report: Report, mock: bool) -> None:
    """Blocks for the few seconds that it plays."""
    if leds.driver != "none" and leds.pin in _PWM_PINS and config.enabled is not False:
        report.warnings.append(
            Text(
                "The LEDs are on pin {pin}, whose PWM the headphone jack also needs: move them to "
                "pin 10, or use a USB speaker.",
                pin=leds.pin,
            )
        )
    if not config.is_used(real_table=not mock):
        report.skipped.append(Text("The speaker and the voice, which are switched off"))
        return
    from hardware.audio import Speech, play, sound
    from hardware.audio.output import best_device

    clips, speech = [sound("set-down", _GAIN)], Speech(config)
    try:
        clips.append(speech.say("This is the table speaking.", _GAIN))
        program = "Piper" if config.piper_voice and not speech.piper_trouble else "espeak-ng"
        report.passed.append(Text("The voice, which is {program}", program=program))
    except HardwareError as error:
        report.warnings.append(Text("The table cannot speak. {error}", error=sentence_of(error)))
    finally:
        speech.close()
    if speech.piper_trouble:
        report.warnings.append(speech.piper_trouble)
    device = config.device or best_device()
    try:
        for clip in clips:
            play(clip, device)
        report.passed.append(
            Text("Sound was sent to {device}. If you heard none, check the speaker", device=device)
        )
    except HardwareError as error:
        report.warnings.append(Text("The table is silent. {error}", error=sentence_of(error)))
