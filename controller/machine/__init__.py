"""The Pi under the table: its Wi-Fi, its power, its vital signs and systemd."""
