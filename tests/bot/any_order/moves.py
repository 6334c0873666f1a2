"""What people do. Any answer may be lost, so no move counts on getting one."""

import json
import re
from functools import partial

from engine import choose_turn, view_of
from tests.faults.invariants import text_of
from tests.faults.lost_replies import LostReplies
from tests.typing_turns import command_for

_GIVING_UP = re.compile(r"(?:cancel-yes|resign):(\w+)")


def declared(club, command):
    found = {"options": club.discord.commands}
    for name in command.split():
        found = next(each for each in found["options"] if each["name"] == name)
    return found.get("options", [])


class Moves:
    def __init__(self, club, lobby_channel, invariants, counts):
        self.club, self.invariants, self.counts = club, invariants, counts
        self.lobby_channel = lobby_channel
        self.people = [club.ola, club.jan, club.discord.add_user("Guest")]
        self.pressable = []
        """Every control ever sent, kept as it was, so most are stale or someone else's."""
        self.begin(club.ola, club.channel, None)
        club.discord.fault = LostReplies(club.discord, counts, self._fate_of, slow_by=0.05).fault

    def begin(self, person, where, fate):
        self.person, self.where = person, where if self.has_bot(where) else person.dm
        self.answers, self._fate, self._struck = [], fate, set()

    def _fate_of(self, _, kind):
        if kind in self._struck or not self._fate:
            return None
        self._struck.add(kind)
        return self._fate

    def has_bot(self, channel):
        return channel.guild is None or channel.guild.id in self.club.discord.guilds

    def keep_controls(self, message):
        self.pressable += [(message, each) for each in message.controls if "custom_id" in each]

    async def _answer(self, reply):
        self.invariants.erased.discard(reply.user)
        struck = len(self._struck)
        await self.club.settle()
        if len(self._struck) == struck:
            assert reply.acknowledged_after is not None, "the interaction was never answered"
        if not reply.result.done():
            return None
        answer = reply.result.result()
        if isinstance(answer, list):
            self.answers.append(json.dumps(answer, ensure_ascii=False))
        else:
            self.answers.append(text_of(answer))
            self.keep_controls(answer)
        return answer

    async def _type(self, command, /, **options):
        return await self._answer(self.person.slash(self.where, command, **options))

    async def _send(self, message, custom_id, *values):
        erasing, giving_up = custom_id == "erase-yes", _GIVING_UP.fullmatch(custom_id)
        if erasing or giving_up:
            self.invariants.let_go(self.person, giving_up and giving_up[1])
        answer = await self._answer(self.person.forge(message, custom_id, *values))
        if erasing:
            self.invariants.note_erasure(self.person)
        return answer

    async def _until_answered(self, ask):
        """A step's fate strikes each kind of request once: the first answer, then its edit."""
        answer = await ask() or await ask() or await ask()
        assert answer, "no answer came, though none was lost"
        return answer

    async def _open(self, command):
        return await self._until_answered(partial(self._type, command))

    async def _choose(self, message, label, *values):
        custom_id = message.control(label)["custom_id"]
        return await self._until_answered(partial(self._send, message, custom_id, *values))

    def _values(self, known, chosen):
        given = {}
        for number, text, flag in chosen if known else []:
            option = known[number % len(known)]
            by_type = {3: text, 4: number, 5: flag, 6: self.people[number % 3]}
            given[option["name"]] = by_type.get(option["type"], self.club.channel)
        return given

    async def command(self, name, chosen):
        values = self._values(declared(self.club, name), chosen)
        if name != "stats":  # Anyone may be invited or offered a seat, and is then stored anew.
            self.invariants.erased -= set(values.values())
        await self._type(name, **values)

    async def complete(self, command, chosen):
        completing = [each for each in declared(self.club, command) if each.get("autocomplete")]
        for name, typed in list(self._values(completing, chosen).items())[:1]:
            await self._answer(self.person.complete(self.where, command, name, typed))

    async def press(self, which, option):
        if reachable := [each for each in self.pressable if self.has_bot(each[0].channel)]:
            message, control = reachable[-1 - which % len(reachable)]
            values = [each["value"] for each in control.get("options", [])]
            chosen = [values[option % len(values)]] if values else []
            await self._send(message, control["custom_id"], *chosen)

    async def forge(self, custom_id, values):
        if self.has_bot(self.club.channel):
            await self._send(self.club.channel.last, custom_id, *values)

    async def plan(self, actions, armed):
        for command in ["plan", *actions, *["end"] * armed]:
            await self._type(command)

    async def good_turn(self):
        """Whoever is awaited at the table plays what a computer merchant would."""
        club = self.club
        game = await club.game()
        if not (game.waits_for and self.has_bot(club.channel)):
            return
        self.person, self.where = club.discord.users[game.waits_for], club.channel
        position = game.draft().position
        actions = choose_turn(view_of(position, position.turn.seat), "normal", 0)
        for command, options in [*map(command_for, actions), ("end", {})]:
            answer = await self._type(command, **options)
            assert answer is None or "⚠️" not in answer.content
        self.counts["good turns"] += 1

    async def join_lobby(self, merchant):
        """By the lobby's public buttons and menu."""
        if not self.has_bot(self.lobby_channel):
            return
        lobby = self.lobby_channel.messages[0]
        if "Join" in lobby.labels:
            (menu,) = [each for each in lobby.controls if "options" in each]
            chosen = menu["options"][merchant % len(menu["options"])]["value"]
            join, leave = (lobby.control(each)["custom_id"] for each in ("Join", "Leave"))
            await self._send(lobby, join)
            await self._send(lobby, menu["custom_id"], chosen)
            await self._send(lobby, leave)
            self.counts["visits to a lobby"] += 1

    async def _idle_turn(self, panel):
        for label in ("Tax", "Tax", "End turn"):
            if any(each.startswith(label) for each in panel.labels):
                panel = await self._choose(panel, label)
        return panel

    async def play_solo(self, cancels):
        setup = await self._choose(await self._open("help"), "Play a computer")
        setup = await self._choose(setup, "Level", setup.control("Level")["options"][0]["value"])
        panel = await self._choose(setup, "Start")
        if "Hint" in panel.labels:  # Or they have too many already.
            game_id = panel.control("Hint")["custom_id"].partition(":")[2]
            panel = await self._idle_turn(panel)
            self.counts["solo turns"] += "Round 2" in panel.content
            if cancels:
                await self._send(panel, f"cancel-yes:{game_id}")

    async def try_puzzle(self, shares):
        panel = await self._idle_turn(await self._open("puzzle"))
        self.counts["puzzles"] += "Next puzzle" in panel.content
        if shares and "Share" in panel.labels:
            await self._choose(panel, "Share")

    async def erase(self, comes_back):
        await self._choose(await self._choose(await self._open("privacy"), "Erase"), "Erase")
        if not comes_back and self.person in self.people:
            newcomer = self.club.discord.add_user(f"Newcomer {len(self.club.discord.users):03}")
            self.people[self.people.index(self.person)] = newcomer
