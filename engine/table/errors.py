"""Why the rules refuse something. Each message is for a player, and never quotes a secret."""


class RuleError(ValueError):
    pass


class WrongMoment(RuleError):
    pass


class NotYourMove(RuleError):
    pass


class GamePaused(RuleError):
    pass


class BadName(RuleError):
    pass


class BadTableSize(RuleError):
    pass


class BadChoice(RuleError):
    pass


class BadNumber(RuleError):
    pass


class NotEnoughCards(RuleError):
    pass


class NeedsConfirmation(RuleError):
    pass
