"""What to tell a host whose token is of another Discord application than their database."""


def other_application(stored_id: int, token_id: int) -> str:
    return (
        f"The database belongs to the Discord application {stored_id}, but DISCORD_TOKEN is of "
        f"application {token_id}. {how_to_go_on(token_id)}"
    )


def how_to_go_on(token_id: int) -> str:
    return (
        "Put the right token back with `trakty setup`. To move the games to this application on "
        f"purpose, invite it to their servers and set TRAKTY_MOVE_TO_APPLICATION={token_id}"
    )
