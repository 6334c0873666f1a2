"""Each file, SQL or Python, takes the database one version on. A released one never changes.

A Python one has ``migrate(connection)``, and imports nothing of Trakty's, since that will change.
"""
