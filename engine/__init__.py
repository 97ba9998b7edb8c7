"""Cards and rules, as pure functions: no clock, disk or global random."""

VERSION = "0.1.0"
