"""The command that opens the screen on one cell."""

from shlex import join

from explorer.loading.trace_file import OpenOptions


def reopen_command(file: str, cell: str | None, options: OpenOptions) -> str:
    """`cell` may be None where the file is known to hold only one."""
    path = f"./{file}" if file.startswith("-") and file != "-" else file
    words = ["trace-explorer", "view", path]
    for flag, value in (
        ("--format", options.format),
        ("--map", options.field_map),
        ("--cell", cell),
    ):
        words += [flag, value] if value else []
    return join(words)
