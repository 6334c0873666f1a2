"""Every button's id. Posted buttons live on, so never change one.

Screens build ids with these objects, and handlers of the same module name answer them. They stand
apart from both because every screen has buttons that lead to other screens.
"""
