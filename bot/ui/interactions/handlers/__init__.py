"""Commands and buttons, by feature. Each handler takes a request and gives a screen.

People's habits rest on commands' names and options, so never change one.
"""
