"""The settings file: reading it, changing it, and trying a change before it is kept."""

from controller.settings.file import Settings, load_settings, settings_path

__all__ = ["Settings", "load_settings", "settings_path"]
