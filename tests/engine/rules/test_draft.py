from engine.model import errors
from engine.model.privileges import PRIVILEGES
from engine.rules.deal import start
from tests.kit import dealt, offered, position, refusal, whole_turn

DEAL = dealt(3)._replace(privileges=PRIVILEGES[::-1])
DRAFT = start(DEAL)


def test_the_last_seat_picks_first_from_the_three_leftmost_with_a_hand_to_look_at():
    assert (DRAFT.to_move, [len(seat.hand) for seat in DRAFT.seats]) == (2, [3, 3, 3])
    assert offered(DRAFT) == ["pick big_hand", "pick bargain", "pick all_wild"]
    assert refusal(DRAFT, "pick swap") == (
        errors.PrivilegeNotOffered,
        "swap",
        ("big_hand", "bargain", "all_wild"),
    )


def test_the_row_closes_up_and_seat_zero_picks_last_and_then_starts():
    game = whole_turn(DRAFT, "pick bargain")
    assert (game.to_move, offered(game)) == (1, ["pick big_hand", "pick all_wild", "pick swap"])
    game = whole_turn(whole_turn(game, "pick swap"), "pick discount")
    assert [seat.privilege for seat in game.seats] == ["discount", "swap", "bargain"]
    assert (game.to_move, game.turn.number, game.turn.round, game.privileges) == (0, 4, 1, ())


def test_a_pick_is_a_whole_turn():
    assert refusal(DRAFT, "tax") == refusal(DRAFT, "end") == (errors.PickFirst,)
    assert refusal(DRAFT, "pick bargain", "pick swap") == (errors.NoActionsLeft,)
    assert refusal(position(), "pick swap") == (errors.NoDraft,)


def test_the_big_hands_extra_cards_come_after_the_last_pick():
    game = whole_turn(whole_turn(DRAFT, "pick big_hand"), "pick bargain")
    assert len(game.seats[2].hand) == 3
    assert set(whole_turn(game, "pick swap").seats[2].hand) == set(DEAL.deck[6:12])


def test_a_free_travel_just_picked_waits_for_the_first_real_turn():
    game = whole_turn(start(dealt(2)._replace(privileges=PRIVILEGES)), "pick bulk_buy")
    assert refusal(game, "pick free_travel", "travel") == (errors.NoActionsLeft,)
    game = whole_turn(whole_turn(game, "pick free_travel"), "travel", "tax", "tax")
    assert game.seats[0].steps == 1
