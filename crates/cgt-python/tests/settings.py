"""Variables that a test changes after its workers have started."""

TAKE = 1


class Defaults:
    take = 1

    def current(self):
        return TAKE
