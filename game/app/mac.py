"""Holding a Mac's screen for an exhibit, which SDL's keyboard grab does not do there."""

from collections.abc import Callable


class Kiosk:
    """Apple's kiosk mode: no Dock, no menu bar, no Cmd+Tab, no Cmd+H and no logging out by key."""

    def __init__(self, on_shutdown: Callable[[], object]) -> None:
        import AppKit  # only a Mac has it

        self._application = AppKit.NSApplication.sharedApplication()
        self._options = (
            AppKit.NSApplicationPresentationHideDock  # which the others require
            | AppKit.NSApplicationPresentationHideMenuBar
            | AppKit.NSApplicationPresentationDisableAppleMenu
            | AppKit.NSApplicationPresentationDisableProcessSwitching
            | AppKit.NSApplicationPresentationDisableHideApplication
        )

        def hear(_: object) -> None:
            on_shutdown()

        # A shutdown otherwise arrives as Cmd+Q does, and an exhibit that ignored it would block it.
        center = AppKit.NSWorkspace.sharedWorkspace().notificationCenter()
        self._observer = center.addObserverForName_object_queue_usingBlock_(
            AppKit.NSWorkspaceWillPowerOffNotification, None, None, hear
        )

    def hold_on(self) -> None:
        self._application.unhide_(None)  # which also makes it the active one
        self._application.setPresentationOptions_(self._options)
