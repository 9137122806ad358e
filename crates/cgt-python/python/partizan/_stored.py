"""The version of our pickles. Each class that is stored has a `_restore` that takes it first."""

FORMAT = 1


def check_format(version: object, what: str) -> None:
    if version != FORMAT:
        raise ValueError(
            f"this {what} was pickled in format version {version!r}, and this release of partizan "
            f"reads version {FORMAT}; upgrade partizan"
        )
