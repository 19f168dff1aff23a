"""Why something cannot be done in an event. Each message is a sentence for the user."""


class EventError(Exception):
    """What was given is wrong: a setting, a name, a record."""


class NotNowError(EventError):
    """It cannot be done as the event stands."""


class NotFoundError(EventError):
    """The event has no such round, board or version."""


class FolderError(EventError):
    """One of the event's files has a fault, which the director must mend in an editor."""


class BusyError(NotNowError):
    """Another program is changing the event."""


class UndoingError(NotNowError):
    """It would undo later games of a knock-out, so the director must first agree to that."""
