## A server's box of tiles, contracts and place names

cmd-box = See the tiles and contracts used here, or put in your own
    .name = box
    .file = With Manage Server: your box as a workbook (.xlsx), a CSV or TOML
    .file-name = file
ui-box = Box
    .home = Box: cards and tiles
ui-box-title =
    .shipped = ### 📦 The box that comes with the bot
    .host = ### 📦 The box of the bot's host
    .server = ### 📦 This server's own box
    .preview = ### 📦 Preview: nothing has changed yet
ui-box-stand-ins =
    .both = { "**" }These are stand-ins.** No list is published, so we made up the mix of tiles and 49 of the 52 contracts.
    .tiles = The mix of tiles is still **our stand-in**.
    .contracts = Contracts that are still the same as **our stand-ins**: { $n }.
ui-box-how = { $whose ->
        [shipped] Own the game? Press Download
       *[own] To correct it, press Download
    }, correct the file, and send it with </box>.
ui-box-ask = { $whose ->
        [shipped] Own the game? Press Download
       *[own] To correct it, press Download
    } and correct the file. Anyone with Manage Server can put it in.
ui-box-tiles = { "**" }Tiles: { $n }**, besides the storms and the Inn's amber
ui-box-contracts = { "**" }Contracts: { $n }**
ui-box-places = 📍 { $places }
ui-box-download = Download
ui-box-file-name = box.xlsx
ui-box-downloaded =
    Here is the box as a workbook, with a sheet each for contracts, tiles and places.
    • A contract is a row. It asks for named goods, or for **any** goods, or for any **tiles**, and pays **coins** and **amber**. **copies** is how many such cards there are.
    • For tiles, **icons** is how many symbols one shows, and **count** is how many such tiles there are.
    • Leave out the storms and the Inn's 7 tiles.
    • Save it as .xlsx, type </box>, and attach it as **file**. That takes Manage Server.
ui-box-use = Use this box
    .previous = Use the previous box
    .host = Use the host's box
    .shipped = Use the stand-ins
ui-box-changed = ✅ New games here use this box. Games and seasons that have begun keep theirs.
ui-box-read = Read from the file: { $tables }.
ui-box-totals = Contracts: **{ $cards }**. Tiles: **{ $tiles }**.
ui-box-differences = { "**" }Differences from the box in use: { $n }**
ui-box-same = It is the same as the box in use.
ui-box-look = See it all
ui-box-refused = ⚠️ **That file cannot be used, so nothing has changed.**
    .toml = ⚠️ **That TOML file cannot be used, so nothing has changed.**
ui-box-more-faults = It has { $n } faults in all. Mend these, and send it again.
    .file = The attached file lists all { $n } faults.
ui-box-game-differs = ⚠️ The game in this channel was dealt from another box. **Not seen yet**, under its </board>, shows its pieces.
ui-own-box = a custom box (</box>)
ui-another-box = a different box (</box>)
refusal-box-managers-only = Changing this server's box takes Manage Server. Anyone can look at it with </box>.
refusal-box-preview-gone = That button is out of date, so nothing has changed. Type </box>, and attach your file again if you sent one.
refusal-box-too-slow = That file took too long, so nothing has changed. Copy the tables into a new workbook, and send that.

## What a running game has yet to show

ui-unseen = Not seen yet
ui-unseen-tiles = { "**" }Still in the bag: { $n }**
ui-unseen-contracts = { "**" }Contracts that you have not seen: { $n }.** The deck has { $deck } of them, and the rest are in hands.
ui-unseen-discards = -# The discards ({ $n }) come back only when the deck runs out.
